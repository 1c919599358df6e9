package org.kohort.cpu;

import java.util.Arrays;

/**
 * One worker's pruned search. Each row first visits the tile with the nearest centre, which gives
 * it a limit, and then only the tiles whose balls come within that limit. Visits are grouped by
 * tile, so that the kernel always has several rows for a panel that is in cache.
 */
final class TileSearch {
  private static final int NO_KEY = -1;

  private final Tiles tiles;
  private final Block block;
  private final Space.RowPlacer placer;
  private final Shortlist shortlist;
  private final Points positions;
  private final float[] squaredLengths;
  private final char[] everyRow;
  private final Hits[] centreHits;
  private final float[][] centreScores;
  private final int[] homes;
  private final RowLists lists;
  private final Hits hits;
  private final float slack;
  private long visits;
  private long offers;

  TileSearch(Tiles tiles, Block block, Weights weights) {
    this.tiles = tiles;
    this.block = block;
    int capacity = block.capacity();
    int dimensions = tiles.space().dimensions();
    placer = tiles.newRowPlacer();
    shortlist = new Shortlist(block, weights);
    positions = Points.of(capacity + 1, dimensions + 1);
    squaredLengths = new float[capacity];
    everyRow = RowLists.counting(capacity);
    centreHits = new Hits[Math.ceilDiv(tiles.capacity(), Kernels.WIDTH)];
    Arrays.setAll(centreHits, _ -> Hits.always(capacity + 1));
    centreScores = new float[centreHits.length][];
    Arrays.setAll(centreScores, group -> centreHits[group].scores());
    homes = new int[capacity];
    lists = new RowLists(tiles.capacity(), capacity);
    hits = Hits.within(shortlist.limits());
    slack = (float) (15 * tiles.space().discount());
  }

  Effort run(Wanted wanted) {
    visits = 0;
    offers = 0;
    int count = block.count();
    int groups = Math.ceilDiv(tiles.count(), Kernels.WIDTH);
    shortlist.start(wanted);
    tiles.placeRows(placer, block, positions, squaredLengths);
    // The row that fills up the lists gets a base that puts it far beyond its limit of 0.
    positions.values()[positions.at(block.capacity() + 1) - 1] = Float.MAX_VALUE / 2;
    for (int group = 0; group < groups; group++) {
      centreHits[group].score(tiles.centrePanel(group), positions, everyRow, 0, count);
    }
    listHomes(count, groups);
    visitListed();
    listOthers(count);
    visitListed();
    settle(count);
    return new Effort(visits, offers);
  }

  private void listHomes(int count, int groups) {
    int indexMask = 2 * Integer.highestOneBit(groups * Kernels.WIDTH) - 1;
    for (int row = 0; row < count; row++) {
      homes[row] = Kernels.nearest(centreScores, groups, row * Kernels.WIDTH, indexMask);
      lists.add(homes[row], row);
    }
  }

  private void listOthers(int count) {
    int tileCount = tiles.count();
    for (int row = 0; row < count; row++) {
      listOthers(row, tileCount);
    }
  }

  private void listOthers(int row, int tileCount) {
    float reach = reach(shortlist.limits()[row], squaredLengths[row]);
    for (int first = 0; first < tileCount; first += Long.SIZE) {
      int end = Math.min(tileCount, first + Long.SIZE);
      long found =
          Kernels.ballsInReach(centreScores, row * Kernels.WIDTH, tiles.radii(), first, end, reach);
      int home = homes[row] - first;
      found &= home >= 0 && home < Long.SIZE ? ~(1L << home) : -1L;
      for (; found != 0; found &= found - 1) {
        lists.add(first + Long.numberOfTrailingZeros(found), row);
      }
    }
  }

  /** How far from a row's position a unit within its limit may have its own. */
  float reach(float limit, float squaredLength) {
    return (float) Math.sqrt(limit + slack * (limit + squaredLength));
  }

  private void visitListed() {
    for (int tile = 0; tile < tiles.count(); tile++) {
      if (lists.size(tile) > 0) {
        visits += lists.size(tile);
        offerHits(tile, lists.drain(tile, tiles.unitPanel(tile), positions, hits));
      }
    }
  }

  /** Offers units from the lowest score up, so that the limit falls as early as it can. */
  private void offerHits(int tile, int count) {
    float[] limits = shortlist.limits();
    for (int hit = 0; hit < count; hit++) {
      int row = hits.rows()[hit];
      int key = NO_KEY;
      while (true) {
        key = Kernels.nextKey(hits.scores(), hit * Kernels.WIDTH, key);
        if ((key & ~Kernels.PLACE_MASK) > Float.floatToRawIntBits(limits[row])) {
          break;
        }
        offers++;
        shortlist.offer(row, tiles.unit(tile, key & Kernels.PLACE_MASK));
      }
    }
  }

  private void settle(int count) {
    for (int row = 0; row < count; row++) {
      shortlist.settle(row);
    }
  }
}
