package org.kohort.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.kohort.data.ColumnNames;

/** The rows of a binary array, read in blocks that stay in the processor's cache. */
final class ArraySource implements Source {
  private static final int BLOCK_VALUES = 1 << 14;

  private final Input input;
  private final ArrayLayout layout;
  private final List<Column> columns;

  ArraySource(Input input, ArrayLayout layout) {
    if (layout.dataBytes() > input.mostBytes() - layout.headerBytes()) {
      throw layout.misfit(true);
    }
    this.input = input;
    this.layout = layout;
    columns =
        ColumnNames.generated(layout.columns()).stream()
            .map(name -> new Column(name, Column.Kind.NUMBERS))
            .toList();
  }

  @Override
  public List<Column> columns() {
    return columns;
  }

  @Override
  public boolean hasNames() {
    return false;
  }

  @Override
  public String place(long row, int column) {
    return "row " + row + ", column " + column + " (counted from 0)";
  }

  @Override
  public void read(Selection selection, RowSink numbers, List<PackedText> text) throws IOException {
    if (layout.columnMajor() && columns.size() > 1) {
      try (InputStream rows = ColumnMajorStream.open(input, layout)) {
        read(rows, selection, numbers, text);
      }
    } else {
      read(input.bytes(), selection, numbers, text);
    }
  }

  private void read(InputStream in, Selection selection, RowSink numbers, List<PackedText> text)
      throws IOException {
    ElementType type = layout.type();
    int width = columns.size();
    int blockRows = Math.max(1, BLOCK_VALUES / width);
    ByteBuffer block = ByteBuffer.allocate(blockRows * width * type.bytes).order(layout.order());
    var scratch = new float[blockRows * width];
    var values = new double[blockRows * width];
    int[] features = selection.features();
    boolean whole = Arrays.equals(features, IntStream.range(0, width).toArray());
    var chosen = new double[whole ? 0 : blockRows * features.length];
    for (long left = layout.rows(); left > 0; left -= blockRows) {
      int rows = (int) Math.min(blockRows, left);
      int bytes = rows * width * type.bytes;
      if (in.readNBytes(block.array(), 0, bytes) < bytes) {
        throw layout.misfit(true);
      }
      type.decode(block, rows * width, scratch, values);
      numbers.add(whole ? values : gather(values, rows, features, chosen), rows);
      for (int k = 0; k < text.size(); k++) {
        for (int row = 0; row < rows; row++) {
          text.get(k).add(type.text(block, row * width + selection.text()[k]));
        }
      }
    }
    // Reading to the end also makes gzip compare its checksum.
    if (in.read() >= 0) {
      throw layout.misfit(false);
    }
  }

  private double[] gather(double[] values, int rows, int[] features, double[] into) {
    int width = columns.size();
    for (int row = 0; row < rows; row++) {
      for (int k = 0; k < features.length; k++) {
        into[row * features.length + k] = values[row * width + features[k]];
      }
    }
    return into;
  }
}
