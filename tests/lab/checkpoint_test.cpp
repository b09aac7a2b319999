#include "lab/train/checkpoint.h"

#include <gtest/gtest.h>

#include "base/error.h"

namespace fivefold::lab {
namespace {

TEST(Checkpoint, VersionOneAlwaysOpens) {
  Parameters parameters(2);
  parameters.pooling = Pooling::kSquares;
  const RunState state = load_checkpoint(FIVEFOLD_FIXTURES "/lab/version-1.checkpoint", parameters);
  EXPECT_EQ(state.settings, "two weights");
  EXPECT_EQ(state.samples, 4096);
  EXPECT_EQ(std::vector<float>({parameters.values[0], parameters.values[1], parameters.mean[1],
                                parameters.mean_square[1]}),
            std::vector<float>({1.5, -2, 0.25, 8}));
  EXPECT_EQ(parameters.pooling, Pooling::kChannels);
}

TEST(Checkpoint, VersionTwoAlwaysOpens) {
  Parameters parameters(2);
  const RunState state = load_checkpoint(FIVEFOLD_FIXTURES "/lab/version-2.checkpoint", parameters);
  EXPECT_EQ(state.settings, "two weights");
  EXPECT_EQ(parameters.values, std::vector<float>({1.5, -2}));
  EXPECT_EQ(parameters.pooling, Pooling::kSquares);
}

TEST(Checkpoint, VersionThreeAlwaysOpensAndSaysItsShape) {
  constexpr const char* kPath = FIVEFOLD_FIXTURES "/lab/version-3.checkpoint";
  Parameters parameters(2);
  EXPECT_THROW(load_checkpoint(kPath, parameters), InputError);
  parameters.shape = read_checkpoint_head(kPath).shape.value();
  EXPECT_EQ(parameters.shape, (NetworkShape{32, 16, 3, true, false, 64}));
  EXPECT_EQ(load_checkpoint(kPath, parameters).settings, "two weights");
  EXPECT_EQ(parameters.values, std::vector<float>({1.5, -2}));
}

}  // namespace
}  // namespace fivefold::lab
