import { cardOf } from "../models/card-model";
import { update } from "../platform/documents";
import { mustBeGM, refusing, type Verdict } from "./act";

/** The rules leave a botch's effect to the Storyguide, whose words are kept on its card. */
export function ruleOnBotch(message: ChatMessage, reportAt: number, ruling: string): Promise<Verdict> {
  return refusing(async () => {
    mustBeGM();
    const reports = cardOf(message)?.reports.map((report, at) => (at === reportAt ? { ...report, ruling } : report));
    await update(message, { system: { reports } });
    return { ok: true, refused: null };
  });
}
