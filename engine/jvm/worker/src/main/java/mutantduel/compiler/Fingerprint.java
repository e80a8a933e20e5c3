package mutantduel.compiler;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import mutantduel.runtime.Bytecode;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Digests that tell whether two class files are the same in some respect. */
final class Fingerprint {
    /** The field in which an inner class keeps a captured local has the local's name. This numbers them instead. */
    static final class CapturedLocals extends Remapper {
        private final Map<String, String> names = new HashMap<>();

        CapturedLocals() {
            super(Opcodes.ASM9);
        }

        /** A class may read the fields of those around it, so all of a source's must be noted first. */
        void note(byte[] plain) {
            ClassNode type = Bytecode.read(plain, ClassReader.SKIP_CODE);
            for (int number = 0; number < type.fields.size(); number++) {
                FieldNode field = type.fields.get(number);
                if (field.name.startsWith("val$") && (field.access & Opcodes.ACC_SYNTHETIC) != 0) {
                    names.put(type.name + '.' + field.name, "captured " + number);
                }
            }
        }

        @Override
        public String mapFieldName(String owner, String name, String descriptor) {
            return names.getOrDefault(owner + '.' + name, name);
        }
    }

    private Fingerprint() {}

    /** The bytecode without debug tables, names of locals, and the order of the constant pool and of methods. */
    static String ofCode(byte[] plain, CapturedLocals captured) {
        ClassNode type = new ClassNode();
        new ClassReader(plain).accept(new ClassRemapper(type, captured), ClassReader.SKIP_DEBUG);
        type.methods.sort(Comparator.comparing(method -> method.name + method.desc));
        return digest(Bytecode.write(type, 0));
    }

    /** The signatures that other classes are compiled against, without private members and the values of constants. */
    static String ofLinkage(byte[] plain) {
        ClassNode type = Bytecode.read(plain, ClassReader.SKIP_CODE);
        if (type.outerClass != null) {
            return "";
        }
        StringBuilder text = new StringBuilder().append(type.access);
        type.innerClasses.stream()
            .filter(inner -> inner.name.equals(type.name))
            .forEach(inner -> text.append(inner.access));
        for (FieldNode field : type.fields) {
            if (isVisible(field.access)) {
                text.append(' ').append(field.access).append(field.name).append(field.desc).append(field.value != null);
            }
        }
        for (MethodNode method : type.methods) {
            if (isVisible(method.access) && !method.name.equals("<clinit>")) {
                text.append(' ').append(method.access).append(method.name).append(method.desc);
            }
        }
        return digest(text.toString().getBytes(StandardCharsets.UTF_8));
    }

    /** The values that other classes may have inlined, by field name. */
    static Map<String, String> ofConstants(byte[] plain) {
        ClassNode type = Bytecode.read(plain, ClassReader.SKIP_CODE);
        Map<String, String> constants = new HashMap<>();
        for (FieldNode field : type.fields) {
            if (isVisible(field.access) && field.value != null) {
                constants.put(field.name, field.value.toString());
            }
        }
        return constants;
    }

    private static boolean isVisible(int access) {
        return (access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)) == 0;
    }

    private static String digest(byte[] bytes) {
        try {
            return Base64.getEncoder().encodeToString(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
