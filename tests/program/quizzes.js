export const RIGHT = 1;
export const WRONG = 0;

/** A quiz of choice questions whose second option is right. */
export const choices = (count, fields = {}) => ({
  title: "Planets",
  questions: Array.from({ length: count }, (_, index) => ({
    kind: "choice",
    text: `Question ${index}`,
    options: ["Mars", "Jupiter", "Venus"],
    correct: [RIGHT],
    seconds: 600,
    ...fields,
  })),
});
