// The command line and the C++ that give what a screen shows, from the file that it downloads.
import type { MapAnswer } from "./answers.js";
import { labWindow } from "./mistakes.js";
import type { Lab, Racer, State } from "./state/state.js";

export const savedName = "world.wayfield";

export interface Recipe {
  readonly command: string;
  readonly cpp: string;
}

const inShell = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
const inCpp = (text: string): string => JSON.stringify(text);
const numberInCpp = (value: number): string => (value === Infinity ? "infinity" : String(value));
const readGraph = `const FaceGraph graph = read_graph("${savedName}");`;

function program(lines: readonly string[]): string {
  const uses = (name: string) => lines.some((line) => line.includes(name));
  const headers = [
    "iostream",
    ...(uses("formula_heuristic") ? ["wayfield/io/formula.hpp"] : []),
    ...(uses("read_graph") ? ["wayfield/io/saved_map.hpp"] : []),
    "wayfield/wayfield.hpp",
  ];
  const body = ["using namespace wayfield;", "std::cout.precision(9);", ...lines].map((line) => `    ${line}`);
  return [...headers.map((header) => `#include <${header}>`), "", "int main() {", ...body, "}", ""].join("\n");
}

const print = (...values: string[]): string => `std::cout << ${values.join(" << ' ' << ")} << '\\n';`;

function search(racer: Racer, formula: string, isRace: boolean): { flags: string; lines: string[] } {
  const isFormula = racer === "formula";
  const estimate = `estimate_toward(graph, formula_heuristic(graph, ${inCpp(formula)}), {&goal, 1})`;
  const option = isFormula ? `.heuristic = ${estimate}` : `.algorithm = Algorithm::${racer}`;
  const options = racer === "auto" ? "" : `, {${option}}`;
  const path = `${racer}_path`;
  return {
    flags: isFormula ? ` --formula=${inShell(formula)}` : racer === "auto" ? "" : ` --algorithm ${racer}`,
    lines: [
      `const Path ${path} = PathFinder{graph}.find(start, goal${options});`,
      print(`${path}.cost`, ...(isRace ? [`${path}.expanded`] : [])),
    ],
  };
}

export function mapRecipe({ question, lab }: State, { labels, runs }: MapAnswer): Recipe {
  const { view, budget, radius } = question;
  const end = (name: "start" | "goal") => `const FaceId ${name} = parse_position(graph.map(), ${inCpp(labels[name])});`;
  const recipe = (commands: string[], ...lines: string[]): Recipe => ({
    command: commands.map((command) => `wayfield ${command.replace(/^\w+/, `$& ${savedName}`)}`).join("\n"),
    cpp: program([readGraph, ...lines]),
  });
  switch (view) {
    case "range":
      return recipe(
        [`field --from ${labels.start} --budget ${budget}`],
        end("start"),
        `const Field field = distance_field(graph, start, {.budget = ${numberInCpp(budget)}});`,
        print("field.summary().reached"),
      );
    case "field":
      return recipe(
        [`field --to ${labels.goal}`],
        end("goal"),
        "const Field field = distance_field(graph, goal, {.direction = Direction::toward});",
        print("field.summary().reached", "field.summary().max_cost"),
      );
    case "regions":
      return recipe(["reach"], print("Reachability{graph}.regions().size()"));
    case "sight":
      return recipe(
        [`sight --from ${labels.start} --radius ${radius} --to ${labels.goal} --opaque inf`],
        end("start"),
        print(`Sight{graph, {.opaque = {{"inf"}}}}.field_of_view(start, ${numberInCpp(radius)}).size()`),
      );
    default: {
      const ran = runs.filter(({ refusal }) => refusal === undefined).map(({ racer }) => racer);
      const searches = (ran.length > 0 ? ran : ["auto" as const]).map((racer) =>
        search(racer, lab.formula, ran.length > 0),
      );
      return recipe(
        searches.map(({ flags }) => `path --from ${labels.start} --to ${labels.goal}${flags}`),
        end("start"),
        end("goal"),
        ...searches.flatMap(({ lines }) => lines),
      );
    }
  }
}

/** `samples` is 0 if every goal is checked. */
export function labRecipe({ setting, formula }: Lab, samples: number): Recipe {
  const [first, last] = labWindow;
  const kind = `GridKind::${setting.replaceAll("-", "_")}`;
  const { place, setUp, options } =
    setting === "map"
      ? {
          place: savedName + (samples > 0 ? ` --samples ${samples}` : ""),
          setUp: [readGraph],
          options: samples > 0 ? `, {.samples = ${samples}}` : "",
        }
      : {
          place: `--grid ${setting} --window ${first},${first},${last},${last}`,
          setUp: [
            `const Window window = endless_window(${kind}, {${first}, ${first}}, {${last}, ${last}});`,
            "const FaceGraph graph{window.map};",
          ],
          options: ", {.among = window.faces}",
        };
  return {
    command: `wayfield audit ${place} --formula=${inShell(formula)}`,
    cpp: program([
      ...setUp,
      `const Audit found = audit(graph, formula_heuristic(graph, ${inCpp(formula)})${options});`,
      print("found.pairs", "found.overestimates.count", "found.underestimates.count"),
    ]),
  };
}
