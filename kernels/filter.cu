// Scores every row of a batch against every unit in float32, and keeps only what can win.
//
// A block owns TILE rows. While it scans, a thread owns one lane of SPAN rows, and remembers that
// lane's lowest score, whose it is, and its next lowest. Then a thread owns one row, and either
// names the winner, or queues the row for settle (the lanes' leaders include every candidate) or
// for rescan (they may not).
#include "scan.h"

// In shared memory, because the scores leave no registers for it.
typedef struct ALIGNED_16 {
  float lowest[LANES][PADDED_TILE];
  float next[LANES][PADDED_TILE];
  int group[LANES][PADDED_TILE];
} Leaders;

FUNCTION void clear_leaders(IN_SHARED Leaders* leaders) {
  UNROLL for (int i = 0; i < SPAN; i++) {
    int row = place(ROW_LANE, i);
    leaders->lowest[UNIT_LANE][row] = INF;
    leaders->next[UNIT_LANE][row] = INF;
    leaders->group[UNIT_LANE][row] = 0;
  }
}

FUNCTION void update_leaders(IN_SHARED Leaders* leaders, int tile, float scores[SPAN][SPAN]) {
  UNROLL for (int i = 0; i < SPAN; i++) {
    int row = place(ROW_LANE, i);
    float lowest = leaders->lowest[UNIT_LANE][row];
    float next = leaders->next[UNIT_LANE][row];
    int group = leaders->group[UNIT_LANE][row];
    UNROLL for (int j = 0; j < SPAN; j++) {
      next = fmin(next, fmax(lowest, scores[i][j]));
      group = scores[i][j] < lowest ? tile * SPAN + j : group;
      lowest = fmin(lowest, scores[i][j]);
    }
    leaders->lowest[UNIT_LANE][row] = lowest;
    leaders->next[UNIT_LANE][row] = next;
    leaders->group[UNIT_LANE][row] = group;
  }
}

// The lane, other than the excluded one, with the lowest score for this thread's row.
FUNCTION int leading_lane(IN_SHARED const Leaders* leaders, int excluded) {
  int leading = excluded == 0 ? 1 : 0;
  for (int lane = 1; lane < LANES; lane++) {
    if (lane != excluded && leaders->lowest[lane][THREAD] < leaders->lowest[leading][THREAD]) {
      leading = lane;
    }
  }
  return leading;
}

FUNCTION float limit_of_lane(IN_SHARED const Leaders* leaders, int lane, float row_norm,
                             GLOBAL const float* norms, int quads) {
  int group = leaders->group[lane][THREAD];
  float unit_norm = norms[group / SPAN * TILE + place(lane, group % SPAN)];
  return limit_for(leaders->lowest[lane][THREAD], row_norm, unit_norm, quads);
}

FUNCTION void fill_shortlist(IN_SHARED const Leaders* leaders, int row, float limit,
                             GLOBAL Shortlist* shortlist) {
  int count = 0;
  for (int lane = 0; lane < LANES; lane++) {
    if (is_candidate(leaders->lowest[lane][THREAD], limit)) {
      shortlist->units[count++] = unit_of(leaders->group[lane][THREAD], lane);
    }
  }
  shortlist->row = row;
  shortlist->count = count;
}

// `wanted` is 1 for the winner alone, or 2 for the second unit and the distance as well.
KERNEL void filter(GLOBAL const float4* rows, i64 first_row, int count, int quads, int units,
                   GLOBAL const float4* centre, GLOBAL const float4* panel,
                   GLOBAL const float* biases, GLOBAL const float* norms, int wanted,
                   GLOBAL QueueSizes* queued, GLOBAL Shortlist* shortlists, GLOBAL Rescan* rescans,
                   GLOBAL int* best) {
  SHARED Stage stage;
  SHARED Leaders leaders;
  clear_leaders(&leaders);
  i64 staged = first_row + min(BLOCK * TILE + STAGED_ROW, count - 1);
  Scan scan = begin_scan(&stage, rows + staged * quads, centre, panel, quads);
  for (int tile = 0; tile * TILE < units; tile++) {
    float scores[SPAN][SPAN];
    scan_tile(&scan, &stage, biases, norms, tile, scores);
    update_leaders(&leaders, tile, scores);
  }
  BARRIER();

  int row = BLOCK * TILE + THREAD;
  if (THREAD >= TILE || row >= count) {
    return;
  }
  int first = leading_lane(&leaders, NONE);
  float limit = limit_of_lane(&leaders, first, stage.row_norms[THREAD], norms, quads);
  if (wanted == 2) {
    int second = leading_lane(&leaders, first);
    limit = fmax(limit, limit_of_lane(&leaders, second, stage.row_norms[THREAD], norms, quads));
  }
  int candidates = 0;
  bool hidden = false;
  for (int lane = 0; lane < LANES; lane++) {
    candidates += is_candidate(leaders.lowest[lane][THREAD], limit);
    hidden |= is_candidate(leaders.next[lane][THREAD], limit);
  }
  if (hidden) {
    Rescan rescan = {row, limit};
    rescans[ATOMIC_INCREMENT(&queued->rescans)] = rescan;
  } else if (candidates > 1) {
    fill_shortlist(&leaders, row, limit, shortlists + ATOMIC_INCREMENT(&queued->shortlists));
  } else {
    best[row] = unit_of(leaders.group[first][THREAD], first);
  }
}
