#include <gmock/gmock.h>

#include "base/files.h"
#include "base/packing.h"
#include "proof/play.h"
#include "proof/verifier.h"
#include "support/errors.h"
#include "support/positions.h"

namespace fivefold {
namespace {

// Its one lemma is the mirror image of the position that cites it.
Proof mirrored_proof() { return read_proof(read_file(FIVEFOLD_FIXTURES "/proof-v2.json")); }

TEST(Lemmas, TheVersionTwoFixtureAlwaysVerifies) { EXPECT_TRUE(verify(mirrored_proof()).valid); }

TEST(Lemmas, OneThatIsMissingOrFalseIsRefused) {
  Proof other = mirrored_proof();
  other.lemmas[0].position.set(parse_point("a1"), Stone::kBlack);
  EXPECT_EQ(verify(other).reason, "no lemma has the position that is cited");

  Proof spoilt = mirrored_proof();
  spoilt.nodes[3].move = parse_point("a1");
  EXPECT_FALSE(verify(spoilt).valid);
  EXPECT_EQ(verify(spoilt).lemma, 0);
}

TEST(Lemmas, OneMayNotCiteItself) {
  Proof proof = mirrored_proof();
  proof.nodes[1].cites = true;
  EXPECT_THAT(error_of([&] { return verify(proof); }), testing::HasSubstr("may not cite"));
}

TEST(Lemmas, EachPartIsInOneShard) {
  Proof spoilt = mirrored_proof();
  spoilt.nodes[3].move = parse_point("a1");
  VerifyOptions options;
  for (const std::uint64_t index : {1, 2, 3}) {
    options.shard = {index, 3};
    EXPECT_EQ(verify(spoilt, options).valid, index != 2);
  }
}

TEST(Lemmas, VersionOneCitesNothing) {
  std::string text = write_proof(mirrored_proof());
  text.replace(text.find(R"("version": 2)"), 12, R"("version": 1)");
  EXPECT_EQ(error_of([&] { return read_proof(text); }), "node 1: it has no move");
}

TEST(PackedProof, ReadsAsThePlainOneAndNotWhenCut) {
  const std::string text = write_proof(mirrored_proof());
  const std::string bytes = packed(text, Packing::kTight);
  EXPECT_EQ(write_proof(read_proof(bytes)), text);
  for (std::size_t length = 0; length < bytes.size(); ++length)
    EXPECT_NE(error_of([&] { return read_proof(bytes.substr(0, length)); }), "no error") << length;
}

TEST(ProofPlay, TurnsALemmaToTheBoard) {
  ProofPlay play(mirrored_proof());
  play.play(parse_point("i8"));
  ProofPlay other = play;
  play.play(parse_point("e8"));
  EXPECT_EQ(play.due(), parse_point("i11"));
  other.play(parse_point("i7"));
  EXPECT_EQ(other.due(), parse_point("f8"));
  EXPECT_EQ(error_of([&] { other.play(parse_point("a1")); }), "the proof plays f8, not a1");
}

}  // namespace
}  // namespace fivefold
