import type { Hit } from "../../rules/wounds";
import { readNumber } from "../common/numbers";

/** The hit in the partial `table/hit-fields`, or nothing if its amount is not valid. Silver is a switch in `form`. */
export function readHit(fields: ParentNode, form: HTMLElement): Hit | undefined {
  const input = fields.querySelector<HTMLInputElement>("[data-number]");
  const amount = input && readNumber(input);
  if (typeof amount !== "number") {
    input?.focus();
    return undefined;
  }
  const rank = Number(fields.querySelector<HTMLInputElement>("[type=radio]:checked")?.value ?? 0);
  return { amount, rank, silver: !!form.querySelector("[name=silver]:checked") };
}
