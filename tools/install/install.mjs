import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Problem } from "../lib/command.mjs";
import { isReplaceable, SYSTEM_ID } from "../lib/project.mjs";

/** Renames act on a link itself, never on what it points to. If the second fails, the first is taken back. */
function swap(fresh, target, old) {
  const occupied = lstatSync(target, { throwIfNoEntry: false });
  if (occupied) renameSync(target, old);
  try {
    renameSync(fresh, target);
  } catch (error) {
    if (occupied) renameSync(old, target);
    throw error;
  }
}

/** Puts a copy of the built system `source`, or a link to it, into Foundry's `systems` folder. Returns its path. */
export function install({ source, systems, link = false }) {
  if (!existsSync(join(source, "system.json")))
    throw new Problem(`${source} holds no built system. Run npm run build.`);
  const target = join(systems, SYSTEM_ID);
  if (!isReplaceable(target)) {
    throw new Problem(`${target} is not an installed copy of Many Shapes, so it was left alone. Move it away first.`);
  }
  let stage;
  try {
    mkdirSync(systems, { recursive: true });
    // Beside the target, because a rename is all or nothing only within one disk.
    stage = mkdtempSync(join(systems, `.${SYSTEM_ID}-`));
    const fresh = join(stage, "new");
    // A junction needs no administrator on Windows. Elsewhere the type is ignored.
    if (link) symlinkSync(source, fresh, "junction");
    else cpSync(source, fresh, { recursive: true, dereference: true });
    swap(fresh, target, join(stage, "old"));
  } catch (error) {
    const advice = "Nothing was changed. Close Foundry, and check that you may write there.";
    throw new Problem(`Cannot install into ${systems}: ${error.message}. ${advice}`, { cause: error });
  } finally {
    if (stage) rmSync(stage, { recursive: true, force: true });
  }
  return target;
}
