// What each type of actor and item stores when it is new, laid out as Foundry's template.json.
function templateOf(documentName) {
  const types = Object.keys(game.system.documentTypes[documentName]);
  const { dataModels } = CONFIG[documentName];
  return { types, ...Object.fromEntries(types.map((type) => [type, dataModels[type].cleanData({})])) };
}

return { Actor: templateOf("Actor"), Item: templateOf("Item") };
