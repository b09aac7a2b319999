// The API's documents. `npm run types` makes schema.d.ts from docs/openapi.json.
import type { components } from './schema';

type Schemas = components['schemas'];

export type Added = Schemas['Added'];
export type Advice = Schemas['Advice'];
export type Analysis = Schemas['Analysis'];
export type BookGames = Schemas['BookGames'];
export type BookMove = Schemas['BookMove'];
export type BookPosition = Schemas['BookPosition'];
export type ChoiceReview = Schemas['ChoiceReview'];
export type Color = Schemas['Color'];
export type Defences = Schemas['Defences'];
export type Effort = Schemas['Effort'];
export type Explanation = Schemas['Explanation'];
export type ExportFormat = Schemas['ExportFormat'];
export type Formation = Schemas['Formation'];
export type Foul = Schemas['Foul'];
export type GameDetails = Schemas['GameDetails'];
export type GameList = Schemas['GameList'];
export type GameSummary = Schemas['GameSummary'];
export type GivenProof = Schemas['GivenProof'];
export type Growth = Schemas['Growth'];
export type Imported = Schemas['Imported'];
export type Info = Schemas['Info'];
export type Limits = Schemas['Limits'];
export type Line = Schemas['Line'];
export type MoveReview = Schemas['MoveReview'];
export type MoveVerdict = Schemas['MoveVerdict'];
export type Operations = Schemas['Operations'];
export type PlayedLine = Schemas['PlayedLine'];
export type PlayerReport = Schemas['PlayerReport'];
export type Point = Schemas['Point'];
export type PointThreats = Schemas['PointThreats'];
export type ProofStatus = Schemas['ProofStatus'];
export type Puzzle = Schemas['Puzzle'];
export type Reason = Schemas['Reason'];
export type Result = Schemas['Result'];
export type ReviewSummary = Schemas['ReviewSummary'];
export type Rule = Schemas['Rule'];
export type SavedGame = Schemas['SavedGame'];
export type Solution = Schemas['Solution'];
export type SolveMode = Schemas['SolveMode'];
export type Square = Schemas['Square'];
export type Tally = Schemas['Tally'];
export type Threat = Schemas['Threat'];
export type Threats = Schemas['Threats'];
export type ThreatWindow = Schemas['ThreatWindow'];
export type Turn = Schemas['Turn'];
export type Verdict = Schemas['Verdict'];
export type GameDocument = Schemas['Game'];
export type NodeDocument = Schemas['Node'];
export type PositionDocument = Schemas['Position'];

export const RULES: readonly Rule[] = ['freestyle', 'standard', 'renju', 'caro', 'caro-exact'];
export const EXPORT_FORMATS: readonly ExportFormat[] = ['sgf', 'psq', 'lib', 'txt', 'svg'];
export const MOVE_VERDICTS: readonly MoveVerdict[] = [
  'best',
  'good',
  'inaccuracy',
  'mistake',
  'missed-win',
  'blunder',
];
