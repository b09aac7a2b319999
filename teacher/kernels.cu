// The parts of training that are too slow as PyTorch's operations. kernels.py compiles it for one
// SIDE of the board, and one WIDTH, HEARD and REACH of the engine's network. Without CUDA it is
// plain C++, in which one thread does the work of each block.
#include <cmath>
#include <cstddef>
#include <cstdint>

#ifdef __CUDACC__
#include <cuda_fp16.h>
#define DEVICE __device__ __forceinline__
#define KERNEL __global__ __launch_bounds__(kThreads, 2)
using Kept = __half;
#else
#define DEVICE inline
#define KERNEL
using Kept = float;
#endif

// With no name, nvcc would not export the functions that take these jobs.
inline namespace jobs {

constexpr int kThreads = 480;  // A multiple of every count of quads.
constexpr int kArea = SIDE * SIDE;
constexpr int kRowBytes = kArea + 7;
constexpr int kWindows = 22143;
constexpr int kCopies = 8;  // Of the table's gradient, so that fewer sums queue for one place.
constexpr float kCellScale = 256;
constexpr float kMaxCell = 511 / kCellScale;

// Counted in quads.
constexpr int kPlain = WIDTH / 4;
constexpr int kHeard = HEARD / 4;
constexpr int kView = kPlain + kHeard;
constexpr int kEmbedding = kView + kHeard;

// Four channels.
struct alignas(16) Quad {
  float x, y, z, w;
};
struct alignas(4 * sizeof(Kept)) KeptQuad {
  Kept x, y, z, w;
};

template <typename Function, typename... Quads>
DEVICE Quad each(Function function, Quads... quads) {
  return {function(quads.x...), function(quads.y...), function(quads.z...), function(quads.w...)};
}
DEVICE Quad operator+(Quad a, Quad b) { return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w}; }
DEVICE Quad operator*(Quad a, Quad b) { return {a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w}; }
DEVICE Quad all(float value) { return {value, value, value, value}; }
DEVICE Quad widened(KeptQuad kept) { return {kept.x, kept.y, kept.z, kept.w}; }
DEVICE Quad clipped(Quad sum) {
  return each([](float value) { return fminf(fmaxf(value, 0), kMaxCell); }, sum);
}
DEVICE Quad gated(Quad gradient, Quad sum) {
  return each([](float by, float value) { return value > 0 && value < kMaxCell ? by : 0; },
              gradient, sum);
}

// A block's shared memory.
struct Room {
  Quad parts[kThreads];
  Quad sums[kArea][kView];
  Quad messages[kArea][kHeard];
  std::uint16_t windows[kArea][4];
  std::uint8_t points[kArea];
};

// Every thread takes the step before any goes on.
template <typename Step>
DEVICE void in_step(Step step) {
#ifdef __CUDACC__
  step(static_cast<int>(threadIdx.x));
  __syncthreads();
#else
  for (int thread = 0; thread < kThreads; ++thread) step(thread);
#endif
}

DEVICE void add_shared(Quad* sum, Quad term) {
#if __CUDA_ARCH__ >= 900
  atomicAdd(reinterpret_cast<float4*>(sum), make_float4(term.x, term.y, term.z, term.w));
#elif defined(__CUDACC__)
  atomicAdd(&sum->x, term.x);
  atomicAdd(&sum->y, term.y);
  atomicAdd(&sum->z, term.z);
  atomicAdd(&sum->w, term.w);
#else
  *sum = *sum + term;
#endif
}

#ifdef __CUDACC__
template <typename Job>
KERNEL void run_block(Job job) {
  extern __shared__ Quad shared[];
  job(static_cast<int>(blockIdx.x), *reinterpret_cast<Room*>(shared));
}
#endif

// Returns CUDA's error, or 0.
template <typename Job>
int launch(Job job, int blocks, std::size_t room, [[maybe_unused]] void* stream) {
#ifdef __CUDACC__
  cudaFuncSetAttribute(run_block<Job>, cudaFuncAttributeMaxDynamicSharedMemorySize, room);
  run_block<<<blocks, kThreads, room, static_cast<cudaStream_t>(stream)>>>(job);
  return cudaGetLastError();
#else
  Room shared;
  for (int block = 0; block < blocks; ++block) job(block, shared);
  return 0;
#endif
}

template <int kQuads, typename Visit>
DEVICE void for_each_cell(Visit visit) {
  in_step([&](int thread) {
    for (int cell = thread / kQuads; cell < kArea; cell += kThreads / kQuads) {
      visit(cell, thread % kQuads);
    }
  });
}

// Sets each quad of `totals` to the sum of term(cell, quad).
template <int kQuads, typename Term>
DEVICE void add_over_cells(Room& room, Quad* totals, Term term) {
  in_step([&](int thread) {
    Quad part{};
    for (int cell = thread / kQuads; cell < kArea; cell += kThreads / kQuads) {
      part = part + term(cell, thread % kQuads);
    }
    room.parts[thread] = part;
  });
  in_step([&](int quad) {
    if (quad >= kQuads) return;
    Quad total{};
    for (int thread = quad; thread < kThreads; thread += kQuads) total = total + room.parts[thread];
    totals[quad] = total;
  });
}

// The cell so many steps away, or -1 off the board.
DEVICE int moved(int cell, int direction, int steps) {
  const int x = cell % SIDE + (direction == 1 ? 0 : steps);
  const int y = cell / SIDE + (direction == 0 ? 0 : direction == 3 ? -steps : steps);
  return static_cast<unsigned>(x) < SIDE && static_cast<unsigned>(y) < SIDE ? y * SIDE + x : -1;
}

// As the engine's Stone, with the mover as Black in view 0, and as White in view 1.
DEVICE unsigned stone_at(const std::uint8_t* points, int cell, int view) {
  return cell < 0 ? 3 : points[cell] < 2 ? 1 + (points[cell] ^ view) : 0;
}

template <int kReach>
DEVICE unsigned flanks_of(const std::uint8_t* points, int cell, int direction, int view) {
  unsigned flanks = 0;
  for (int steps = kReach; steps >= -kReach; --steps) {
    if (steps != 0) flanks = flanks << 2 | stone_at(points, moved(cell, direction, steps), view);
  }
  return flanks;
}

// The teacher's 128 inputs for each cell, as bfloat16. A block is a row.
struct Describe {
  const std::uint8_t* rows;
  const std::uint8_t* shapes;
  std::uint32_t* inputs;

  struct alignas(16) Eight {
    std::uint32_t pairs[4];
  };

  [[nodiscard]] DEVICE unsigned facts_of(const std::uint8_t* row, int cell, int direction) const {
    constexpr int kShapes = 11;
    const int along = direction == 2 ? cell % SIDE : cell / SIDE;
    const int from_edge = along < SIDE - 1 - along ? along : SIDE - 1 - along;
    const int other = direction == 0   ? (row[cell] < 3 ? row[cell] : 3)
                      : direction == 1 ? row[kArea]
                                       : (from_edge < 6 ? from_edge : 6);
    const unsigned facts = 1U << (2 * kShapes + other);
    if (row[cell] < 2) return facts;
    const int pair = shapes[row[kArea] << 20 | flanks_of<5>(row, cell, direction, 0)];
    return facts | 1U << (pair & 15) | 1U << (kShapes + (pair >> 4));
  }

  DEVICE void operator()(std::size_t block, Room& room) const {
    constexpr std::uint32_t kOne = 0x3F80;
    auto* facts = reinterpret_cast<unsigned*>(room.parts);
    for_each_cell<4>([&](int cell, int direction) {
      facts[4 * cell + direction] = facts_of(rows + block * kRowBytes, cell, direction);
    });
    for_each_cell<16>([&](int cell, int part) {
      const unsigned bits = facts[4 * cell + part / 4] >> (part % 4 * 8);
      Eight eight;
      for (int i = 0; i < 4; ++i) {
        eight.pairs[i] = (bits >> (2 * i) & 1) * kOne | (bits >> (2 * i + 1) & 1) * kOne << 16;
      }
      reinterpret_cast<Eight*>(inputs)[(block * kArea + cell) * 16 + part] = eight;
    });
  }
};

// The engine's network below its head: see docs/network.md. A block is one view of a row.
struct Trunk {
  const std::uint8_t* rows;
  const std::uint16_t* numbers;
  const Quad* table;
  const Quad* biases;
  const Quad* taps;

  [[nodiscard]] DEVICE Quad message(const Room& room, int cell, int direction, int quad) const {
    const int window = room.windows[cell][direction];
    const Quad sender = room.sums[cell][quad];
    return window == 0 ? sender : sender + table[window * kEmbedding + kView + quad];
  }

  template <typename Read>
  static DEVICE Quad within_earshot(int cell, int direction, Read read) {
    Quad sum{};
    for (int steps = -REACH; steps <= REACH; ++steps) {
      const int other = moved(cell, direction, steps);
      if (steps != 0 && other >= 0) sum = sum + read(other);
    }
    return sum;
  }

  // Every window without a stone is 0.
  DEVICE void fill_sums(int block, Room& room) const {
    for_each_cell<1>([&](int cell, int) {
      room.points[cell] = rows[static_cast<std::size_t>(block / 2) * kRowBytes + cell];
    });
    for_each_cell<4>([&](int cell, int direction) {
      const unsigned flanks = flanks_of<4>(room.points, cell, direction, block % 2);
      const unsigned middle = stone_at(room.points, cell, block % 2);
      const bool has_stone = middle != 0 || ((flanks ^ flanks >> 1) & 0x5555) != 0;
      room.windows[cell][direction] = has_stone ? numbers[flanks] + middle : 0;
    });
    for_each_cell<kView>([&](int cell, int quad) {
      Quad sum = biases[quad];
      for (const int window : room.windows[cell]) sum = sum + table[window * kEmbedding + quad];
      room.sums[cell][quad] = sum;
    });
#pragma unroll
    for (int direction = 0; direction < 4; ++direction) {
      for_each_cell<kHeard>([&](int cell, int quad) {
        room.messages[cell][quad] = clipped(message(room, cell, direction, quad));
      });
      for_each_cell<kHeard>([&](int cell, int quad) {
        const auto read = [&](int sender) { return room.messages[sender][quad]; };
        Quad& sum = room.sums[cell][kPlain + quad];
        sum = sum + taps[quad] * within_earshot(cell, direction, read);
      });
    }
  }
};

struct Forward {
  Trunk trunk;
  KeptQuad* channels;
  Quad* pools;

  DEVICE void operator()(std::size_t block, Room& room) const {
    trunk.fill_sums(block, room);
    add_over_cells<kView>(room, pools + block * kView, [&](int cell, int quad) {
      const Quad output = clipped(room.sums[cell][quad]);
      channels[(block * kArea + cell) * kView + quad] = {output.x, output.y, output.z, output.w};
      // The engine's rounding loses small squares, and there are hundreds of them.
      constexpr float kSteps = kCellScale / 2;
      return each([](float value) { return rintf(value * value * kSteps) / kSteps; }, output);
    });
  }
};

// Each `by_` value is the loss's gradient by the like-named one.
struct Backward {
  Trunk trunk;
  const Quad* by_pools;
  const Quad* weights;
  const float* by_logits;
  Quad* by_table;   // kCopies of it, which are added to.
  Quad* by_biases;  // These two for each block.
  Quad* by_taps;

  DEVICE void add_to_table(int block, int window, int quad, Quad term) const {
    if (window == 0 || (term.x == 0 && term.y == 0 && term.z == 0 && term.w == 0)) return;
    const int copy = block / 2 % kCopies;
    add_shared(&by_table[(copy * kWindows + window) * kEmbedding + quad], term);
  }

  [[nodiscard]] DEVICE Quad by_sum(int block, const Room& room, int cell, int quad) const {
    const Quad sum = room.sums[cell][quad];
    return gated(all(2) * sum * by_pools[block * kView + quad] +
                     weights[block * kView + quad] * all(by_logits[block / 2 * kArea + cell]),
                 sum);
  }

  DEVICE void operator()(int block, Room& room) const {
    trunk.fill_sums(block, room);
    for_each_cell<kHeard>([&](int cell, int quad) {
      room.sums[cell][kPlain + quad] = by_sum(block, room, cell, kPlain + quad);
    });
    add_over_cells<kHeard>(room, by_taps + block * kHeard, [&](int cell, int quad) {
      const Quad tap = trunk.taps[quad];
      const auto read = [&](int hearer) { return room.sums[hearer][kPlain + quad]; };
      Quad by_tap{};
      Quad by_sender{};
#pragma unroll
      for (int direction = 0; direction < 4; ++direction) {
        const Quad by_term = Trunk::within_earshot(cell, direction, read);
        const Quad message = trunk.message(room, cell, direction, quad);
        const Quad by_message = gated(by_term * tap, message);
        by_tap = by_tap + by_term * clipped(message);
        by_sender = by_sender + by_message;
        add_to_table(block, room.windows[cell][direction], kView + quad, by_message);
      }
      room.messages[cell][quad] = by_sender;
      return by_tap;
    });
    add_over_cells<kView>(room, by_biases + block * kView, [&](int cell, int quad) {
      Quad gradient = quad < kPlain ? by_sum(block, room, cell, quad) : room.sums[cell][quad];
      if (quad < kHeard) gradient = gradient + room.messages[cell][quad];
      for (const int window : room.windows[cell]) add_to_table(block, window, quad, gradient);
      return gradient;
    });
  }
};

// Each cell's channels times the policy's weights. A block is a row.
struct Weigh {
  const KeptQuad* channels;
  const Quad* weights;
  float* logits;

  DEVICE void operator()(std::size_t block, Room& /*room*/) const {
    for_each_cell<1>([&](int cell, int) {
      Quad sum{};
      for (std::size_t view = 2 * block; view < 2 * block + 2; ++view) {
        for (int quad = 0; quad < kView; ++quad) {
          sum = sum + widened(channels[(view * kArea + cell) * kView + quad]) *
                          weights[view * kView + quad];
        }
      }
      logits[block * kArea + cell] = sum.x + sum.y + sum.z + sum.w;
    });
  }
};

// A block is one view of a row.
struct WeighBack {
  const KeptQuad* channels;
  const float* by_logits;
  Quad* by_weights;

  DEVICE void operator()(std::size_t block, Room& room) const {
    add_over_cells<kView>(room, by_weights + block * kView, [&](int cell, int quad) {
      return widened(channels[(block * kArea + cell) * kView + quad]) *
             all(by_logits[block / 2 * kArea + cell]);
    });
  }
};

}  // namespace jobs

// Each takes its job as an array of the pointers that the job holds.
extern "C" {
int describe(const Describe* job, int rows, void* stream) {
  return launch(*job, rows, sizeof(Room::parts), stream);
}
int forward(const Forward* job, int rows, void* stream) {
  return launch(*job, 2 * rows, sizeof(Room), stream);
}
int backward(const Backward* job, int rows, void* stream) {
  return launch(*job, 2 * rows, sizeof(Room), stream);
}
int weigh(const Weigh* job, int rows, void* stream) { return launch(*job, rows, 0, stream); }
int weigh_back(const WeighBack* job, int rows, void* stream) {
  return launch(*job, 2 * rows, sizeof(Room::parts), stream);
}
}
