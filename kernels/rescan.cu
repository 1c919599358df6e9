// Scores the rows that the filter could not shortlist once more, now that their limits are known,
// and decides among however many candidates they have by the reference's arithmetic.
//
// A block owns TILE queued rows and a slice of the codebook; join_rescans merges the slices.
// The thread that scores a candidate measures it, and posts the
// distance to the thread that owns the row's podium. Units that neighbour on the map are in
// different lanes, so a cluster of near ties is measured in parallel.
#include "exact.h"
#include "scan.h"

typedef struct {
  int rows[TILE];
  float limits[TILE];
  int last_busy_round;
  // Here, because the scores leave no registers for them.
  int live_rows;
  int end_tile;
  Podium podiums[THREADS];
  // One post for each thread.
  int posted_place[THREADS];
  int posted_unit[THREADS];
  double posted_distance[THREADS];
} Board;

// Bit i * SPAN + j is set if scores[i][j] is a candidate's.
FUNCTION u64 candidate_bits(IN_SHARED const Board* board, int units, int tile,
                            float scores[SPAN][SPAN]) {
  unsigned real_units = 0;
  UNROLL for (int j = 0; j < SPAN; j++) {
    real_units |= (unsigned)(unit_of(tile * SPAN + j, UNIT_LANE) < units) << j;
  }
  u64 bits = 0;
  UNROLL for (int i = 0; i < SPAN; i++) {
    int at = place(ROW_LANE, i);
    unsigned found = 0;
    UNROLL for (int j = 0; j < SPAN; j++) {
      found |= (unsigned)is_candidate(scores[i][j], board->limits[at]) << j;
    }
    bits |= (u64)(at < board->live_rows ? found & real_units : 0) << i * SPAN;
  }
  return bits;
}

// Whether any thread of the block is busy. A barrier must lie between one call and the next.
FUNCTION bool any_busy(IN_SHARED Board* board, bool busy, int round) {
  if (busy) {
    board->last_busy_round = round;
  }
  BARRIER();
  return board->last_busy_round == round;
}

// Reads the posts of the LANES threads that score this thread's row.
FUNCTION void collect_posts(IN_SHARED Board* board) {
  Podium podium = board->podiums[THREAD];
  int row_lane = THREAD % (TILE / 2) / 4;
  for (int from = row_lane * LANES; from < (row_lane + 1) * LANES; from++) {
    if (board->posted_place[from] == THREAD) {
      offer(&podium, board->posted_unit[from], board->posted_distance[from]);
    }
  }
  board->podiums[THREAD] = podium;
}

KERNEL void rescan(GLOBAL const float4* rows, i64 first_row, int quads, int units,
                   GLOBAL const float4* weights, GLOBAL const float4* centre,
                   GLOBAL const float4* panel, GLOBAL const float* biases,
                   GLOBAL const float* norms, GLOBAL const QueueSizes* queued,
                   GLOBAL const Rescan* rescans, int blocks, GLOBAL Podium* podiums) {
  SHARED Stage stage;
  SHARED Board board;
  int slices = rescan_slices(queued->rescans, units, blocks);
  int first_queued = BLOCK / slices * TILE;
  int live_rows = min(TILE, queued->rescans - first_queued);
  if (live_rows <= 0) {
    return;
  }
  GLOBAL const float4* batch = rows + first_row * quads;
  Rescan staged = rescans[first_queued + min(STAGED_ROW, live_rows - 1)];
  if (STAGED_QUAD == 0) {
    board.rows[STAGED_ROW] = staged.row;
    board.limits[STAGED_ROW] = staged.limit;
  }
  if (THREAD == 0) {
    board.last_busy_round = NONE;
    board.live_rows = live_rows;
    board.end_tile = (int)((i64)tiles_for(units) * (BLOCK % slices + 1) / slices);
  }
  int first_tile = (int)((i64)tiles_for(units) * (BLOCK % slices) / slices);
  panel += (i64)first_tile * steps_for(quads) * THREADS;
  Scan scan = begin_scan(&stage, batch + (i64)staged.row * quads, centre, panel, quads);

  board.podiums[THREAD] = empty_podium();
  int round = 0;
  for (int tile = first_tile; tile < board.end_tile; tile++) {
    float scores[SPAN][SPAN];
    scan_tile(&scan, &stage, biases, norms, tile, scores);
    u64 waiting = candidate_bits(&board, units, tile, scores);
    while (any_busy(&board, waiting != 0, round++)) {
      int at = NONE;
      if (waiting != 0) {
        int bit = HIGHEST_BIT(waiting);
        waiting ^= (u64)1 << bit;
        at = place(ROW_LANE, bit / SPAN);
        int unit = unit_of(tile * SPAN + bit % SPAN, UNIT_LANE);
        board.posted_unit[THREAD] = unit;
        board.posted_distance[THREAD] =
            exact_distance(batch + (i64)board.rows[at] * quads, weights + (i64)unit * quads, quads);
      }
      board.posted_place[THREAD] = at;
      BARRIER();
      // A thread without a row finds no posts. PoCL 3.1 miscompiles a branch that would skip it.
      collect_posts(&board);
    }
  }
  if (THREAD < board.live_rows) {
    podiums[BLOCK * TILE + THREAD] = board.podiums[THREAD];
  }
}
