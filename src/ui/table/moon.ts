import { currentSky } from "../../models/world";
import { type Moon, moonOf } from "../../rules/sky";

export interface MoonView extends Moon {
  /** The lit part of a disc of radius 1, as an SVG path. The partial mirrors it for a waning moon. */
  lit: string;
}

/** The context of the partial `table/moon`: today's moon, unless another is given. */
export function moonView(moon = moonOf(currentSky())): MoonView {
  // The edge of the shadow is half an ellipse, which sweeps from one limb to the other.
  const edge = Math.cos(2 * Math.PI * moon.age);
  return { ...moon, lit: `M0-1A1 1 0 0 1 0 1A${Math.abs(edge)} 1 0 0 ${Number(edge < 0)} 0-1` };
}
