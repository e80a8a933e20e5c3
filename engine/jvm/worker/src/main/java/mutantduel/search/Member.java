package mutantduel.search;

import java.lang.reflect.Executable;
import java.util.List;

/** Something that a test can do. Unless it is static, the receiver is the first of its inputs. */
final class Member {
    /** `GET` and `SET` are of a field; `LOAD` and `STORE` of an array's element. */
    enum Kind { CONSTRUCTOR, METHOD, GET, SET, LOAD, STORE }

    final Kind kind;
    /** The constructor, method or field in the class's loader; null for arrays. */
    final java.lang.reflect.Member reflected;
    final JavaType owner;
    final boolean isStatic;
    final List<JavaType> inputs;
    final JavaType result;
    /** Another member has the same name and number of parameters, so arguments must have their exact types. */
    final boolean overloaded;
    /** Its counterpart in the class and in the mutant, once looked up. */
    final Object[] resolved = new Object[2];

    Member(Kind kind, java.lang.reflect.Member reflected, JavaType owner, boolean isStatic, List<JavaType> inputs,
           JavaType result, boolean overloaded) {
        this.kind = kind;
        this.reflected = reflected;
        this.owner = owner;
        this.isStatic = isStatic;
        this.inputs = inputs;
        this.result = result;
        this.overloaded = overloaded;
    }

    /** What a caller has to declare: `Throwable`, `Exception` or nothing. */
    String checkedException() {
        List<Class<?>> types = reflected instanceof Executable code ? List.of(code.getExceptionTypes()) : List.of();
        return !types.stream().allMatch(Exception.class ::isAssignableFrom)  ? "Throwable"
        : types.stream().allMatch(RuntimeException.class ::isAssignableFrom) ? ""
                                                                             : "Exception";
    }

    String name() {
        return reflected == null || kind == Kind.CONSTRUCTOR ? "" : reflected.getName();
    }
}
