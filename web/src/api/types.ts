// The documents of docs/http-api.md.

export type Color = 'black' | 'white';
export type Result = Color | 'draw';
/** Such as "h8", or "pass". */
export type Point = string;
export type Foul = 'overline' | 'double-four' | 'double-three';

export const RULES = ['freestyle', 'standard', 'renju', 'caro', 'caro-exact'] as const;
export type Rule = (typeof RULES)[number];

export const EXPORT_FORMATS = ['sgf', 'psq', 'lib', 'txt', 'svg'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface Info {
  version: string;
  max_side: number;
  max_time: number;
}

/** Set-up stones, and the moves that follow from `turn`. */
export interface PositionDocument {
  rule: Rule;
  size: string;
  black: Point[];
  white: Point[];
  turn: Color;
  moves?: Point[];
}

export interface Verdict {
  result: Result | null;
  line: Point[];
  foul: { point: Point; reason: Foul } | null;
  forbidden: Record<Point, Foul>;
  shapes: Record<Point, Point[][]>;
  opening: { code: string; name: string } | null;
}

export interface Line {
  move: Point;
  win_rate: number;
  win_in: number | null;
  pv: Point[];
}

export interface Analysis {
  lines: Line[];
  depth: number;
  nodes: number;
  seconds: number;
}

export interface Limits {
  time: number;
  clock?: number;
  increment?: number;
}

export type SolveMode = 'vcf' | 'vct' | 'full';

export interface Effort {
  nodes: number;
  seconds: number;
}

export interface Solution extends Effort {
  result: 'win' | 'loss' | 'draw' | 'none' | 'unknown';
  line: Point[];
  proof: string | null;
}

export interface Defences {
  threat: Pick<Solution, 'result' | 'line'>;
  defences: Point[];
  undecided: Point[];
}

export type Threat =
  'none' | 'open-three' | 'four' | 'double-three' | 'four-three' | 'open-or-double-four' | 'five';

export interface PointThreats {
  threat: Threat;
  predict_low: number;
  delayed: boolean;
  sum: number;
}

export interface ThreatWindow {
  from: Point;
  to: Point;
  cross_points: Point[];
  overfull: boolean;
  worth: number;
}

export interface Explanation extends PointThreats {
  earning: ThreatWindow[];
  delaying: ThreatWindow[];
}

export interface Threats extends Record<Color, Record<Point, PointThreats>> {
  explain?: { point: Point } & Record<Color, Explanation>;
}

export interface NodeDocument {
  parent?: number;
  move?: Point;
  side?: Color;
  comment?: string;
  black?: Point[];
  white?: Point[];
  clear?: Point[];
  turn?: Color;
  triangles?: Point[];
  squares?: Point[];
  circles?: Point[];
  crosses?: Point[];
  labels?: Record<Point, string>;
  properties?: Record<string, string[]>;
}

export interface GameDetails {
  black: string;
  white: string;
  title: string;
  event: string;
  date: string;
  result: Result | null;
  /** Laid down before play began, and so not judged in a review. */
  opening_moves: number;
}

export interface GameDocument extends GameDetails {
  version: 1;
  rule: Rule;
  size: string;
  nodes: NodeDocument[];
}

export interface GameSummary {
  width: number;
  height: number;
  rule: Rule;
  moves: Point[];
  tree_moves: number;
  result: Result | null;
  black: string | null;
  white: string | null;
  title: string | null;
  event: string | null;
  date: string | null;
}

export type SavedGame = { id: string; modified: number } & (GameSummary | { error: string });

export interface GameList {
  folder: string;
  total: number;
  games: SavedGame[];
}

export interface Imported {
  total: number;
  games: GameSummary[];
  game: GameDocument;
  warnings: string[];
}

export const MOVE_VERDICTS = [
  'best',
  'good',
  'inaccuracy',
  'mistake',
  'missed-win',
  'blunder',
] as const;
export type MoveVerdict = (typeof MOVE_VERDICTS)[number];

export interface Formation {
  kind: string;
  stones: Point[];
}

export interface Reason {
  kind: string;
  formations: Formation[];
  points: Point[];
  method: 'five' | 'fours' | 'threats' | 'search' | null;
  foul: Foul | null;
}

export interface MoveReview {
  number: number;
  side: Color;
  win_rate: number;
  win_rate_before: number;
  verdict: MoveVerdict;
  better_line: Point[];
  line: Point[];
  reason: string;
  reasons: Reason[];
}

export interface ReviewSummary {
  accuracy: Record<Color, number | null>;
  turning_point: number | null;
}

export interface Puzzle {
  position: PositionDocument;
  difficulty: number;
  line: Point[];
}
