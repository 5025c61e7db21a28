import { endScene, setAura, setMoon } from "../../actions/scene";
import { auraOf, currentSky, hourLength, MOST_AURA } from "../../models/world";
import { type Actions, type AppOptions, type RenderOptions, targetOf } from "../../platform/apps";
import { onEach } from "../../platform/events";
import { PREFIX } from "../../platform/language";
import { isOneOf } from "../../rules/numbers";
import { isDaytime, moonOf, nextSun, PHASES } from "../../rules/sky";
import { REALMS } from "../../rules/world";
import { BaseApp } from "../common/apps";
import { confirm, tell } from "../common/feedback";
import { readNumber } from "../common/numbers";
import { partsOf } from "../common/templates";
import { moonView } from "./moon";

/** A moment by the world's calendar, and how far through its day it is. */
function clock(time: number): object {
  const { day, hour, minute } = game.time.calendar.timeToComponents(time);
  const { minutesPerHour, hoursPerDay } = game.time.calendar.days;
  return {
    day: day + 1,
    time: [hour, minute].map((part) => String(part).padStart(2, "0")).join(":"),
    percent: (100 * (hour + minute / minutesPerHour)) / hoursPerDay,
  };
}

const ACTIONS: Actions<SkyPanel> = {
  setPhase: (_event, { dataset: { phase } }) => isOneOf(PHASES, phase) && tell(setMoon(phase)),

  /** A button names a count and its unit, or the sun's next rising or setting. */
  advance(_event, { dataset: { by = "", count = 1 } }) {
    const sky = currentSky();
    const unit = { day: sky.day, hour: hourLength() }[by] ?? game.time.calendar.days.secondsPerMinute;
    return game.time.advance(by === "sunrise" || by === "sunset" ? nextSun(sky, by) - sky.now : +count * unit);
  },

  async endScene() {
    if (await confirm("Sky.endScene")) await tell(endScene(game.scenes.current?.tokens.contents ?? []));
  },
};

/** The moon, the sun and the scene's aura. A GM sets them, and players see the first two. */
class SkyPanel extends BaseApp {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: "many-shapes-sky",
    tag: "form",
    classes: ["ms-sky"],
    position: { width: 360 },
    window: { title: `${PREFIX}.Sky.title`, icon: "fa-solid fa-moon" },
    actions: ACTIONS,
  };
  static override PARTS = partsOf("table/", "sky", "scene");

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const context = await super._prepareContext(options);
    const sky = currentSky();
    const scene = game.scenes.current;
    return {
      ...context,
      moon: moonView(),
      sky,
      phases: PHASES.map((phase) => moonView(moonOf({ ...sky, anchor: { phase, time: 0, pinned: true } }))),
      daytime: isDaytime(sky),
      now: clock(sky.now),
      sunrise: clock(sky.sunrise),
      sunset: clock(sky.sunset),
      scene: scene && { name: scene.name, ...auraOf(scene), realms: REALMS, most: MOST_AURA },
    };
  }

  protected override _onChangeForm(_config: object, event: Event): void {
    const { name, checked } = targetOf(event);
    if (name === "pinned") void tell(setMoon(moonOf(currentSky()).phase, checked));
    else this.#saveAura();
  }

  #saveAura(): void {
    const scene = game.scenes.current;
    const input = this.element.querySelector<HTMLInputElement>("[name=rating]");
    const rating = input && readNumber(input);
    const realm = this.element.querySelector("select")?.value;
    if (scene && typeof rating === "number" && isOneOf(REALMS, realm)) void tell(setAura(scene, { realm, rating }));
  }
}

let panel: SkyPanel | undefined;

export function openSky(): void {
  void (panel ??= new SkyPanel()).render({ force: true });
}

/** Each part is redrawn alone, so that a running clock cannot disturb an aura that is being set. */
export function keepSkyLive(): void {
  onEach(["manyShapes.sky", "updateWorldTime"], () => void panel?.render({ parts: ["sky"] }));
  onEach(["updateScene", "canvasReady"], () => void panel?.render({ parts: ["scene"] }));
}
