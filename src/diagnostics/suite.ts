// The entry of diagnostics.mjs, which is loaded only when a GM opens the self-check.
import type { Actions, AppOptions, Parts, RenderOptions, TypedApp } from "../platform/apps";
import { PREFIX, t } from "../platform/language";
import { notify } from "../platform/notify";
import { systemPath } from "../platform/system";
import { CHECKS, reportOf, runChecks, summaryOf } from "./run";

export { CHECKS, runChecks };

/** There is one window, so there is one run at a time, and its report is still there when it is opened again. */
let opened: TypedApp | undefined;

/** `Base` is the main script's base for windows, which this script must not make a second copy of. */
export async function openSelfCheck(Base: typeof TypedApp): Promise<void> {
  class SelfCheck extends Base {
    static override DEFAULT_OPTIONS: AppOptions = {
      // Core takes Tab and Space for the map, unless the focus is in a form.
      tag: "form",
      window: { title: `${PREFIX}.SelfCheck.title`, resizable: true },
      // High on the screen, because it grows when the report comes.
      position: { top: 60, width: 560, height: "auto" },
      actions: {
        run() {
          return this.#run();
        },
        async copy() {
          await game.clipboard.copyPlainText(this.#view.report.join("\n"));
          notify("info", t("SelfCheck.copied"));
        },
      } satisfies Actions<SelfCheck>,
    };

    static override PARTS: Parts = { body: { template: systemPath("templates/trust/self-check.hbs") } };

    #view = { running: false, done: 0, status: "", failed: false, report: Array<string>() };

    protected override async _prepareContext(options: RenderOptions): Promise<object> {
      return { ...(await super._prepareContext(options)), ...this.#view, total: Object.keys(CHECKS).length };
    }

    async #run(): Promise<void> {
      if (this.#view.running) return;
      const blank = { running: false, done: 0, failed: false, report: [] };
      try {
        const findings = await runChecks((id, done) => {
          this.#view = { ...blank, running: true, done, status: t(`SelfCheck.checks.${id}`) };
          return this.render();
        });
        const failed = findings.some(({ status }) => status === "failed");
        this.#view = {
          ...blank,
          done: findings.length,
          status: summaryOf(findings),
          failed,
          report: reportOf(findings),
        };
      } catch (error) {
        this.#view = { ...blank, status: error instanceof Error ? error.message : String(error) };
      }
      await this.render({ force: true });
    }
  }
  await (opened ??= new SelfCheck()).render({ force: true });
}
