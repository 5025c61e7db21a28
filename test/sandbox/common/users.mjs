/** The users of every sandbox world, by seat. */
export const USERS = {
  gm: { _id: "UserGamemaster01", name: "Gamemaster", role: 4, color: "#d9822b" },
  gm2: { _id: "UserGamemaster02", name: "Second GM", role: 4, color: "#b5589c" },
  player: { _id: "UserPlayer000001", name: "Player", role: 1, color: "#3d8fd1" },
  player2: { _id: "UserPlayer000002", name: "Second Player", role: 1, color: "#4aa564" },
};
