package mutantduel.compiler;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** The files of one compilation: sources and class files in memory, over the JDK and the jars. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
    static final class Source extends SimpleJavaFileObject {
        final int index;
        private final String text;
        private final boolean hasPath;

        /** Without a path, the source's public type may have any name. */
        Source(int index, String text, String path) {
            super(path == null ? URI.create("memory:/" + index + ".java") : new File(path).toURI(), Kind.SOURCE);
            hasPath = path != null;
            this.index = index;
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind fileKind) {
            return hasPath ? super.isNameCompatible(simpleName, fileKind) : !simpleName.endsWith("-info");
        }
    }

    static final class Binary extends SimpleJavaFileObject {
        final String name;
        final int source;
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        Binary(String name, int source) {
            super(URI.create("memory:/" + Integer.toHexString(name.hashCode()) + ".class"), Kind.CLASS);
            this.name = name;
            this.source = source;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(bytes.toByteArray());
        }

        @Override
        public OutputStream openOutputStream() {
            return bytes;
        }
    }

    final List<Binary> written = new ArrayList<>();
    private final Map<String, List<JavaFileObject>> givenByPackage = new HashMap<>();
    private final boolean withJars;

    MemoryFiles(JavaFileManager shared, Map<String, byte[]> classes, boolean withJars) {
        super(shared);
        this.withJars = withJars;
        classes.forEach((name, bytes) -> {
            Binary binary = new Binary(name, -1);
            binary.bytes.writeBytes(bytes);
            String packageName = name.substring(0, Math.max(0, name.lastIndexOf('.')));
            givenByPackage.computeIfAbsent(packageName, key -> new ArrayList<>()).add(binary);
        });
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String packageName, Set<JavaFileObject.Kind> kinds,
                                         boolean recurse) throws IOException {
        if (location != StandardLocation.CLASS_PATH) {
            return super.list(location, packageName, kinds, recurse);
        }
        List<JavaFileObject> files = new ArrayList<>(givenByPackage.getOrDefault(packageName, List.of()));
        if (withJars) {
            super.list(location, packageName, kinds, recurse).forEach(files::add);
        }
        return files;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof Binary binary ? binary.name : super.inferBinaryName(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String className, JavaFileObject.Kind kind,
                                               FileObject sibling) {
        Binary binary = new Binary(className, ((Source)sibling).index);
        written.add(binary);
        return binary;
    }
}
