package mutantduel.protocol;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.nio.charset.StandardCharsets;

/** Writes what the C++ side reads. */
public final class Json {
    private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

    private Json() {}

    /** UTF-8 would lose half of a surrogate pair, and Qt a byte order mark, so these are escaped. */
    public static byte[] lineOf(Object value) {
        String text = GSON.toJson(value);
        StringBuilder line = new StringBuilder(text.length() + 1);
        int copied = 0;
        for (int at = 0; at < text.length(); at++) {
            char unit = text.charAt(at);
            if (Character.isSurrogate(unit) || unit == 0xfeff) {
                line.append(text, copied, at).append("\\u").append(Integer.toHexString(unit));
                copied = at + 1;
            }
        }
        return line.append(text.substring(copied)).append('\n').toString().getBytes(StandardCharsets.UTF_8);
    }
}
