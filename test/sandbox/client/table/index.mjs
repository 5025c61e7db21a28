export const applications = {};
export const canvas = {
  scene: null,
  tokens: { controlled: [], get() {} },
  async draw(scene) {
    canvas.scene = scene;
  },
};
export const helpers = { keybindings: { initialize() {} } };
export class Token {}
export class Tour {}
export const ui = { notifications: console, chat: { postOne() {}, updateMessage() {}, deleteMessage() {} } };
export async function showTable() {}
