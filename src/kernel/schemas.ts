import { z } from "zod";

export const Count: z.ZodNumber = z.int().nonnegative();

/** One member of a union of commands, messages or events; a list of types shares its fields. */
export function typed<const Type extends string, Fields extends z.ZodRawShape>(
  type: Type | readonly Type[],
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields> {
  const types = typeof type === "string" ? [type] : type;
  return z.object({ type: z.literal(types), ...fields });
}
