package mutantduel.runtime;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;

/** Gives players' code its standard streams. */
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

        /** What was printed since the last call. */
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
            Field reader = Class.forName("java.lang.IO").getDeclaredField("br");
            reader.setAccessible(true);
            return reader;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
