import { GAROU_LADDER } from "./garou/forms";
import type { Ladder, LadderLineage } from "./ladder";
import { URATHA_LADDER } from "./uratha/forms";

export const LADDERS: Record<LadderLineage, Ladder> = { garou: GAROU_LADDER, uratha: URATHA_LADDER };
