import { useEffect } from "react";
import { useLocation, useSearchParams } from "wouter";
import { isWithin } from "./model/paths.ts";

/** The field that the address points at. */
export function useTarget(): string {
  return useSearchParams()[0].get("field") ?? "";
}

/** Shows a field and gives it the focus; failing that, the nearest field around it. */
function reveal(field: string): void {
  const fieldOf = ({ dataset }: HTMLElement) => dataset.field ?? "";
  const scope = document.querySelector(".kit-dialog") ?? document;
  const [frame] = [...scope.querySelectorAll<HTMLElement>("[data-field]")]
    .filter((element) => isWithin(field, fieldOf(element)))
    .sort((first, second) => fieldOf(second).length - fieldOf(first).length);
  const control =
    frame?.querySelector<HTMLElement>("input, textarea, select") ?? frame?.querySelector("button");
  control?.focus({ preventScroll: true });
  // A frame can be taller than the screen, and then only its control matters.
  frame?.scrollIntoView({ block: "nearest" });
  control?.scrollIntoView({ block: "nearest" });
}

/** Once the change is drawn, and a closing dialog has handed the focus back to its opener. */
export function revealSoon(field: string): void {
  setTimeout(() => setTimeout(() => reveal(field)));
}

/**
 * Takes the focus to what the address names, past the hundreds of links that come before it, and
 * scrolls each list to its current link.
 */
export function useArrival(): void {
  const [page] = useLocation();
  const target = useTarget();
  useEffect(() => {
    for (const link of document.querySelectorAll(".ed-body [aria-current]")) {
      link.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    const start =
      document.querySelector<HTMLElement>("main article") ?? document.querySelector("main");
    start?.setAttribute("tabindex", "-1");
    start?.focus({ preventScroll: true });
    if (target !== "") reveal(target);
  }, [page, target]);
}
