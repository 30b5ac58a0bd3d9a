// What compare.ts uses of PathFinding.js, which has no types of its own.
declare module "pathfinding" {
  interface Grid {
    setWalkableAt(x: number, y: number, isWalkable: boolean): void;
    clone(): Grid;
  }
  interface Finder {
    findPath(x: number, y: number, toX: number, toY: number, grid: Grid): [number, number][];
  }
  const library: {
    Grid: new (columns: number, rows: number) => Grid;
    AStarFinder: new (options: { diagonalMovement: number }) => Finder;
    DiagonalMovement: { OnlyWhenNoObstacles: number };
    Util: { pathLength(path: [number, number][]): number };
  };
  export default library;
}
