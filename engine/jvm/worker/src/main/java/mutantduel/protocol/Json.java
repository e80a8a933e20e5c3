package mutantduel.protocol;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Converts messages to JSON and back, by the rules of docs/worker-protocol.md. */
public final class Json {
    private static final Gson GSON =
        new GsonBuilder().disableHtmlEscaping().serializeNulls().registerTypeAdapterFactory(new Strict()).create();

    /** Gson alone gives a default to a missing key, skips an unknown one, and reads an unknown enum value as null. */
    private static final class Strict implements TypeAdapterFactory {
        @Override
        public <T> TypeAdapter<T> create(Gson gson, TypeToken<T> token) {
            @SuppressWarnings("unchecked") Class<T> type = (Class<T>)token.getRawType();
            return type.isEnum() ? ofEnum(type.getEnumConstants()).nullSafe()
            : type.isRecord()    ? ofRecord(type, gson.getDelegateAdapter(this, token))
                                 : null;
        }
    }

    private Json() {}

    private static <T> TypeAdapter<T> ofEnum(T[] values) {
        List<String> names = new ArrayList<>();
        for (T value : values) {
            names.add(((Enum<?>)value).name().toLowerCase(Locale.ROOT).replace('_', '-'));
        }
        return new TypeAdapter<>() {
            @Override
            public void write(JsonWriter out, T value) throws IOException {
                out.value(names.get(((Enum<?>)value).ordinal()));
            }

            @Override
            public T read(JsonReader in) throws IOException {
                String name = in.nextString();
                if (!names.contains(name)) {
                    throw new JsonParseException('"' + name + "\" is not one of " + names);
                }
                return values[names.indexOf(name)];
            }
        };
    }

    private static <T> TypeAdapter<T> ofRecord(Class<T> type, TypeAdapter<T> lenient) {
        List<String> keys = Stream.of(type.getRecordComponents()).map(RecordComponent::getName).toList();
        return new TypeAdapter<>() {
            @Override
            public void write(JsonWriter out, T value) throws IOException {
                lenient.write(out, value);
            }

            @Override
            public T read(JsonReader in) {
                JsonObject object = JsonParser.parseReader(in).getAsJsonObject();
                for (String key : keys) {
                    require(object.has(key), key, "missing");
                }
                for (String key : object.keySet()) {
                    require(keys.contains(key), key, "unknown");
                    require(!object.get(key).isJsonNull(), key, "null");
                }
                return lenient.fromJsonTree(object);
            }

            private void require(boolean holds, String key, String fault) {
                if (!holds) {
                    throw new JsonParseException("in " + type.getName() + ", the key \"" + key + "\" is " + fault);
                }
            }
        };
    }

    public static <T extends Record> T read(JsonElement json, Class<T> type) {
        return GSON.fromJson(json, type);
    }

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
