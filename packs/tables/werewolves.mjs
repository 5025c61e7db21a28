// The ready werewolves. `dots` are the nine attributes in the order of the lineage's sheet. The characters are invented.

export const GAROU = [
  {
    name: "Mara Voss",
    art: "mara",
    story: "Homid-born. A night-shift paramedic whose First Change came in the back of her own ambulance.",
    system: { breed: "homid", primalUrge: 2, rage: { value: 3 }, endurance: 2, defense: 1 },
    dots: [2, 2, 2, 3, 2, 2, 3, 2, 2],
    skills: { athletics: 2, brawl: 3, drive: 2, melee: 1, insight: 2, intimidation: 1, awareness: 2, medicine: 3 },
    kit: ["Knife", "Phone", "First aid kit", "Oak-Bark Pelt"],
  },
  {
    name: "Cinder",
    art: "cinder",
    story: "Metis. Raised out of sight at the caern, he guards its border and finds a human skin a poor fit.",
    system: { breed: "metis", primalUrge: 3, rage: { value: 5 }, endurance: 3, defense: 1 },
    dots: [3, 2, 3, 2, 1, 2, 2, 3, 3],
    skills: { athletics: 2, brawl: 3, melee: 3, survival: 2, intimidation: 3, awareness: 1, occult: 2 },
    kit: ["Axe", "Cowing Stare", "Hard to Kill"],
  },
  {
    name: "Runs-at-Dusk",
    art: "dusk",
    story: "Lupus-born. She scouts for the pack, and takes two legs only when there is a door to open.",
    system: { breed: "lupus", primalUrge: 4, rage: { value: 4 }, endurance: 2, defense: 2 },
    dots: [2, 3, 3, 2, 1, 3, 1, 4, 2],
    skills: { athletics: 3, brawl: 2, stealth: 3, survival: 3, animalKen: 2, awareness: 3 },
    kit: ["Ask the Wind", "Hair Trigger"],
  },
];

export const URATHA = [
  {
    name: "Wren Okafor",
    art: "wren",
    story: "Irraka. A bicycle courier who knows every roof and back stair in the territory.",
    system: { auspice: "irraka", primalUrge: 1 },
    dots: [2, 3, 2, 2, 4, 2, 1, 2, 3],
    skills: {
      investigation: 2,
      athletics: 3,
      brawl: 1,
      larceny: 2,
      stealth: 3,
      survival: 2,
      weaponry: 2,
      streetwise: 2,
    },
    kit: ["Knife", "Throwing knife", "Phone", "Moonlit Stride"],
  },
  {
    name: "Ilse Marrow",
    art: "ilse",
    story: "Ithaeur. She runs a junk shop, and bargains with the spirits of what she sells.",
    system: { auspice: "ithaeur", primalUrge: 2 },
    dots: [4, 2, 3, 2, 2, 2, 2, 2, 2],
    skills: { academics: 2, crafts: 2, medicine: 2, occult: 4, brawl: 1, survival: 2, weaponry: 1, persuasion: 2 },
    kit: ["Club", "Flashlight", "Hear the Hollow Places"],
  },
  {
    name: "Anton Reyes",
    art: "anton",
    story: "Elodoth. Once a union negotiator, he now settles quarrels between packs.",
    system: { auspice: "elodoth", primalUrge: 1 },
    dots: [2, 3, 3, 2, 2, 2, 3, 2, 3],
    skills: { investigation: 2, politics: 2, brawl: 2, firearms: 2, survival: 2, empathy: 3, persuasion: 3 },
    kit: ["Pistol", "Phone"],
  },
  {
    name: "Juno Bell",
    art: "juno",
    story: "Cahalith. She sings in bars, and dreams the pack's next hunt a week before it comes.",
    system: { auspice: "cahalith", primalUrge: 2 },
    dots: [2, 2, 2, 2, 3, 2, 4, 2, 2],
    skills: { occult: 2, athletics: 2, brawl: 2, survival: 1, empathy: 2, expression: 4, socialize: 2 },
    kit: ["Brass knuckles", "Phone", "Hair Trigger"],
  },
  {
    name: "Dace Halloran",
    art: "dace",
    story: "Rahu. A docker and a boxer, first through every door.",
    system: { auspice: "rahu", primalUrge: 1 },
    dots: [2, 3, 2, 3, 2, 3, 2, 2, 2],
    skills: { crafts: 1, athletics: 2, brawl: 3, drive: 1, survival: 2, weaponry: 2, intimidation: 3, streetwise: 1 },
    kit: ["Club", "Phone", "Dockside Boxing"],
  },
];

export const WEREBEAR = {
  name: "Torvald Ek",
  art: "torvald",
  story: "A were-bear, and an example: a Garou whose five forms were swapped for three, with no code.",
  system: { breed: "homid", primalUrge: 2, rage: { value: 3 }, endurance: 4, defense: 1, customLadder: true },
  dots: [3, 2, 4, 2, 1, 3, 2, 2, 3],
  skills: { athletics: 1, brawl: 3, craft: 2, melee: 2, survival: 3, animalKen: 2, awareness: 2, medicine: 2 },
  kit: ["Axe", "Rope"],
};
