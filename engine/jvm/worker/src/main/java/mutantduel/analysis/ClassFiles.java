package mutantduel.analysis;

import static org.objectweb.asm.Opcodes.V17;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mutantduel.runtime.Bytecode;
import org.objectweb.asm.tree.ClassNode;

/** A project's class files, which may be newer than ASM. */
final class ClassFiles {
    private static final int VERSION_OFFSET = 6;

    private ClassFiles() {}

    /** Their paths from the folder, which need not exist. */
    static List<String> in(String folder)throws IOException {
        Path top = Path.of(folder);
        try (Stream<Path> files = Files.isDirectory(top) ? Files.walk(top) : Stream.empty()) {
            return files.map(file -> top.relativize(file).toString()).filter(file -> file.endsWith(".class")).toList();
        }
    }

    static ClassNode read(byte[] bytes) {
        // ASM refuses versions that are newer than itself, though the parts that it reads have not changed.
        return Bytecode.read(withVersion(bytes, Math.min(versionOf(bytes), V17)), 0);
    }

    static byte[] edited(byte[] bytes, Consumer<ClassNode> edit) {
        ClassNode type = read(bytes);
        edit.accept(type);
        return withVersion(Bytecode.write(type, 0), versionOf(bytes));
    }

    private static short versionOf(byte[] bytes) {
        return ByteBuffer.wrap(bytes).getShort(VERSION_OFFSET);
    }

    private static byte[] withVersion(byte[] bytes, int version) {
        return ByteBuffer.wrap(bytes.clone()).putShort(VERSION_OFFSET, (short)version).array();
    }
}
