package mutantduel.runtime;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;

/** Sets the standard streams of a run. */
public final class StandardStreams {
    /** Keeps the start of what is printed. It cannot be closed, so that it can be used again. */
    public static final class Capture extends PrintStream {
        private static final int MAX_BYTES = 4096;

        public Capture() {
            super(new ByteArrayOutputStream() {
                @Override
                public void write(int value) {
                    write(new byte[] {(byte)value}, 0, 1);
                }

                @Override
                public void write(byte[] bytes, int offset, int length) {
                    super.write(bytes, offset, Math.min(length, MAX_BYTES - size()));
                }
            }, false, StandardCharsets.UTF_8);
        }

        public int size() {
            return ((ByteArrayOutputStream)out).size();
        }

        public boolean isFull() {
            return size() == MAX_BYTES;
        }

        /** The text that was printed since the last call. */
        public String take() {
            ByteArrayOutputStream bytes = (ByteArrayOutputStream)out;
            String text = bytes.toString(StandardCharsets.UTF_8);
            bytes.reset();
            return text;
        }

        @Override
        public void close() {
            flush();
        }
    }

    /** From Java 25 on, IO.readln keeps reading the System.in that it first saw. */
    private static final Field READER = Runtime.version().feature() < 25 ? null : readerOfIo();

    private StandardStreams() {}

    public static void set(InputStream in, PrintStream out, PrintStream err) {
        System.setIn(in);
        System.setOut(out);
        System.setErr(err);
        try {
            if (READER != null) {
                READER.set(null, null);
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Field readerOfIo() {
        try {
            Stream<Field> fields = Stream.of(Class.forName("java.lang.IO").getDeclaredFields());
            return fields.filter(field -> field.getType() == BufferedReader.class)
                .map(Fields::opened)
                .findAny()
                .orElse(null);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
