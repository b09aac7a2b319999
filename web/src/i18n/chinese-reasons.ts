import type { Color, Formation, Foul, MoveReview, Point, Reason } from '../api/types';
import { opponent } from '../model/notation';

// A review's reasons in Chinese, from their data. The server words the English ones.

export const SIDES: Record<Color, string> = { black: '黑方', white: '白方' };

export const FOULS: Record<Foul, string> = {
  overline: '长连禁手',
  'double-four': '四四禁手',
  'double-three': '三三禁手',
};

const SHAPES: Record<string, string> = {
  'open-two': '活二',
  'closed-three': '眠三',
  'open-three': '活三',
  four: '冲四',
  'open-four': '活四',
  five: '五连',
};

const WINS = { five: '成五', fours: '连续冲四胜', threats: '连续进攻胜', search: '必胜' };
const MOST_MOVES = 9;

function shapesText(formations: Formation[]): string {
  return formations
    .map(({ kind, stones }) => `${SHAPES[kind] ?? ''}（${stones[0]}–${stones.at(-1)}）`)
    .join('、');
}

function lineText(points: Point[]): string {
  return points.slice(0, MOST_MOVES).join(' ') + (points.length > MOST_MOVES ? ' …' : '');
}

function reasonText(reason: Reason, mover: Color): string | undefined {
  const other = SIDES[opponent(mover)];
  const shapes = shapesText(reason.formations);
  const line = lineText(reason.points);
  const win = `${WINS[reason.method ?? 'search']}（${line}）`;
  const foul = reason.foul ? FOULS[reason.foul] : '';
  const texts: Record<string, string> = {
    makes: `形成${shapes}`,
    blocks: `挡住${shapes}`,
    'starts-win': `走出${win}`,
    'keeps-win': '保持胜势',
    'only-move': '唯一的防点',
    'already-lost': line ? `${other}仍可按 ${line} 取胜` : '局面已经必败',
    delays: `${shapes}只是拖延`,
    'cannot-stop': `${shapes}已无法阻挡`,
    quiet: '平稳的一手',
    passes: '放弃一手',
    forbidden: `${line} 是${foul}`,
    'misses-win': `错过${win}`,
    'slower-win': `有更快的${win}`,
    leaves: `没有防守${shapes}`,
    'blocks-badly': `防守${shapes}的位置不对`,
    'allows-win': `让${other}有了${win}`,
    'forces-foul': `黑方不能在 ${line} 防守（${foul}）`,
    'wastes-threat': `白白用掉${shapes}，${other}应 ${line} 即可`,
    'allows-attack': `让${other}走到 ${line}，形成${shapes}`,
    'leaves-point': `把要点 ${line} 让给了${other}`,
    'far-away': '离其他棋子太远',
    'on-edge': '太靠近边线',
    'little-room': `发展空间远不如 ${line}`,
    'gives-ground': line ? `让${other}借 ${line} 改善局面` : '局面受损',
    'better-makes': `${line} 可以形成${shapes}`,
    'better-blocks': `${line} 可以挡住${shapes}`,
    'better-counters': `${line} 可以借${shapes}抢先`,
    opening: '指定开局的一部分',
    'takes-centre': '占据天元',
    prevents: `不让${other}形成${shapes}`,
    threatens: `做杀，下一步有${win}`,
    'stops-win': `化解${other}的${win}`,
    overlooks: `没有应对${other}的威胁`,
    'too-slow': `${shapes}太慢，${other}可先在 ${line} 冲四`,
    'allows-winning-attack': `让${other}获得足以取胜的攻势（${line}）`,
  };
  return texts[reason.kind];
}

export function reasonsText({ reasons, reason, side }: MoveReview): string {
  const parts = reasons.map((each) => reasonText(each, side));
  return parts.includes(undefined) ? reason : `${parts.join('；')}。`;
}
