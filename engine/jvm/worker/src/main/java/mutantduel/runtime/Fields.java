package mutantduel.runtime;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Reads the fields of any object. Three classes compare the state of objects, and none can serve for another:
 *
 * - StateHash compares across class loaders, so it must ignore identity and the JDK's internals. It runs at every
 *   method's exit, and may miss a difference.
 * - Snapshots describes only what an assertion can see, in a form that is written into a test.
 * - HeapCopy compares one loader's objects with their earlier selves, by identity and with the JDK's internals. It must
 *   miss nothing, and must run none of the project's code.
 */
public final class Fields {
    private Fields() {}

    /** The fields that are not static, of the type and of its superclasses for as long as they are `wanted`. */
    public static List<Field> ofInstances(Class<?> type, Predicate<Class<?>> wanted) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> each = type; each != null && wanted.test(each); each = each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    fields.add(opened(field));
                }
            }
        }
        return fields;
    }

    /** Opens a package of the JDK to the worker alone. With --add-opens, a project's tests would see it opened too. */
    public static Field opened(Field field) {
        if (!field.trySetAccessible()) {
            Class<?> owner = field.getDeclaringClass();
            try {
                Object access =
                    Class.forName("jdk.internal.access.SharedSecrets").getMethod("getJavaLangAccess").invoke(null);
                Class.forName("jdk.internal.access.JavaLangAccess")
                    .getMethod("addOpens", Module.class, String.class, Module.class)
                    .invoke(access, owner.getModule(), owner.getPackageName(), Fields.class.getModule());
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
            field.setAccessible(true);
        }
        return field;
    }

    /** The field must have been opened. */
    public static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
