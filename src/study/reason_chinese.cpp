#include <fmt/core.h>

#include <array>

#include "game/notation.h"
#include "study/reason.h"

namespace fivefold {
namespace {

std::string chinese_shapes(const Formations& formations) {
  constexpr std::array kNames{"活二", "眠三", "活三", "冲四", "活四", "五连"};
  std::string text;
  for (const auto& [kind, stones] : formations) {
    text +=
        fmt::format("{}{}（{}–{}）", text.empty() ? "" : "、", kNames.at(static_cast<int>(kind)),
                    to_string(stones.front()), to_string(stones.back()));
  }
  return text;
}

std::string chinese_foul(std::optional<Foul> foul) {
  if (!foul) return "";
  return foul == Foul::kOverline ? "长连禁手" : foul == Foul::kDoubleFour ? "四四禁手" : "三三禁手";
}

std::string chinese_text(const Reason& reason, Color mover) {
  using enum Reason::Kind;
  constexpr std::array kWins{"成五", "连续冲四胜", "连续进攻胜", "必胜"};
  const std::string other = mover == Color::kBlack ? "白方" : "黑方";
  const std::string shapes = chinese_shapes(reason.formations);
  const std::string line = line_text(reason.points);
  const std::string win = fmt::format(
      "{}（{}）", kWins.at(static_cast<int>(reason.method.value_or(WinMethod::kSearch))), line);
  const std::string foul = chinese_foul(reason.foul);
  switch (reason.kind) {
    case kMakes:
      return fmt::format("形成{}", shapes);
    case kBlocks:
      return fmt::format("挡住{}", shapes);
    case kStartsWin:
      return fmt::format("走出{}", win);
    case kKeepsWin:
      return "保持胜势";
    case kOnlyMove:
      return "唯一的防点";
    case kAlreadyLost:
      return line.empty() ? "局面已经必败" : fmt::format("{}仍可按 {} 取胜", other, line);
    case kDelays:
      return fmt::format("{}只是拖延", shapes);
    case kCannotStop:
      return fmt::format("{}已无法阻挡", shapes);
    case kQuiet:
      return "平稳的一手";
    case kPasses:
      return "放弃一手";
    case kForbidden:
      return fmt::format("{} 是{}", line, foul);
    case kMissesWin:
      return fmt::format("错过{}", win);
    case kSlowerWin:
      return fmt::format("有更快的{}", win);
    case kLeaves:
      return fmt::format("没有防守{}", shapes);
    case kBlocksBadly:
      return fmt::format("防守{}的位置不对", shapes);
    case kAllowsWin:
      return fmt::format("让{}有了{}", other, win);
    case kForcesFoul:
      return fmt::format("黑方不能在 {} 防守（{}）", line, foul);
    case kWastesThreat:
      return fmt::format("白白用掉{}，{}应 {} 即可", shapes, other, line);
    case kAllowsAttack:
      return fmt::format("让{}走到 {}，形成{}", other, line, shapes);
    case kLeavesPoint:
      return fmt::format("把要点 {} 让给了{}", line, other);
    case kFarAway:
      return "离其他棋子太远";
    case kOnEdge:
      return "太靠近边线";
    case kLittleRoom:
      return fmt::format("发展空间远不如 {}", line);
    case kGivesGround:
      return line.empty() ? "局面受损" : fmt::format("{}的最佳应对是 {}", other, line);
    case kBetterMakes:
      return fmt::format("{} 可以形成{}", line, shapes);
    case kBetterBlocks:
      return fmt::format("{} 可以挡住{}", line, shapes);
    case kBetterCounters:
      return fmt::format("{} 可以借{}抢先", line, shapes);
    case kOpening:
      return "指定开局的一部分";
    case kTakesCentre:
      return "占据天元";
    case kPrevents:
      return fmt::format("不让{}形成{}", other, shapes);
    case kThreatens:
      return fmt::format("做杀，下一步有{}", win);
    case kStopsWin:
      return fmt::format("化解{}的{}", other, win);
    case kOverlooks:
      return fmt::format("没有应对{}的威胁", other);
    case kYieldsInitiative:
      return fmt::format("把先手让给了{}：{} 之后形成{}", other, line, shapes);
    case kBetterAttacks:
      return fmt::format("{} 可以抢到先手，形成{}", line, shapes);
    case kTooSlow:
      return fmt::format("{}太慢，{}可先在 {} 冲四", shapes, other, line);
    case kAllowsWinningAttack:
      return fmt::format("让{}获得足以取胜的攻势（{}）", other, line);
  }
  return {};
}

}  // namespace

std::string reason_text_in_chinese(const Reasons& reasons, Color mover) {
  std::string text;
  for (const Reason& reason : reasons)
    text += (text.empty() ? "" : "；") + chinese_text(reason, mover);
  return text + "。";
}

}  // namespace fivefold
