import { compendiumShapes, worldShapes } from "../../actions/shapes";
import { WorldAround } from "../../models/world";
import type { CalatinModel } from "../../models/actors/calatin-model";
import type { ShapeModel } from "../../models/items/forms";
import { easeLines, GENERAL_FORM_IDS, OWN_SHAPE, type Shape } from "../../rules/calatin/shape";
import { totalOf } from "../../rules/check";
import { oddsOf } from "../../rules/games";

type Listed = Shape & { name: string; img: string; owned: boolean };

function listed(owned: boolean): (shape: ShapeModel) => Listed {
  return (shape) => ({ ...OWN_SHAPE, ...shape.toObject(), name: shape.name, img: shape.img, owned });
}

/**
 * Every shape that a character could take, by General Form. Where two share an identifier, it is the one that a shift
 * would find. The roll is worked out once, and no compendium shape is loaded, so the time grows only with the list.
 */
export async function shapeGroups(model: CalatinModel): Promise<object[]> {
  const indexed = (await compendiumShapes()).map(({ name, img, system }) => ({
    ...OWN_SHAPE,
    ...system,
    name,
    img,
    owned: false,
  }));
  const all = [...model.shapes.map(listed(true)), ...worldShapes().map(listed(false)), ...indexed];
  const shapes = [...new Map(all.toReversed().map((shape) => [shape.identifier, shape])).values()];
  const { compare } = new Intl.Collator(game.i18n.lang);
  shapes.sort((a, b) => compare(a.name, b.name));

  const creature = model.creature();
  const { bars, traits, state } = creature;
  const { check } = creature.plan({ form: OWN_SHAPE.identifier });
  const { whole } = new WorldAround(model.parent).extentEase;
  return GENERAL_FORM_IDS.map((id) => ({
    id,
    left: bars.find(({ generalForm }) => generalForm === id)?.left,
    shapes: shapes
      .filter(({ generalForm }) => generalForm === id)
      .map((shape) => {
        const target = totalOf(easeLines(shape, "whole", whole, traits.size));
        return { ...shape, target, odds: check && oddsOf({ ...check, target }), worn: shape.identifier === state.form };
      }),
  }));
}
