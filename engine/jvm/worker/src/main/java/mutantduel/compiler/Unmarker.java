package mutantduel.compiler;

import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** Takes out of class files the marks that kept types of the same name apart while they were compiled together. */
final class Unmarker extends Remapper {
    private final Pattern marks;

    /** With an empty pattern, it changes nothing. */
    Unmarker(String marks) {
        super(Opcodes.ASM9);
        this.marks = Pattern.compile(marks);
    }

    byte[] unmarked(byte[] classFile) {
        if (marks.pattern().isEmpty()) {
            return classFile;
        }
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(classFile).accept(new ClassRemapper(writer, this), 0);
        return writer.toByteArray();
    }

    @Override
    public String map(String name) {
        return name.indexOf('$') < 0 ? name : marks.matcher(name).replaceAll("");
    }

    // Members that are named like a type got its mark too, and javac copies names into other names and into strings.

    @Override
    public String mapInnerClassName(String name, String owner, String innerName) {
        return map(innerName);
    }

    @Override
    public String mapFieldName(String owner, String name, String descriptor) {
        return map(name);
    }

    @Override
    public String mapRecordComponentName(String owner, String name, String descriptor) {
        return map(name);
    }

    @Override
    public String mapMethodName(String owner, String name, String descriptor) {
        return map(name);
    }

    @Override
    public Object mapValue(Object value) {
        return value instanceof String text ? map(text) : super.mapValue(value);
    }
}
