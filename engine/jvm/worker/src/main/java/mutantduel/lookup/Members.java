package mutantduel.lookup;

import com.sun.source.util.JavacTask;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import mutantduel.tree.Symbols;

/** Describes variables, methods and types for an editor. See `JavaName` in lookup.h. */
final class Members {
    record Name(ElementKind kind, String name, String owner, String type, List<String> parameterTypes,
                List<String> parameterNames, boolean isStatic, boolean deprecated, boolean generic, boolean varargs,
                int fit, String comment) {}

    /** javac's model has no element for it. */
    static final Name ARRAY_LENGTH =
        new Name(ElementKind.FIELD, "length", "", "int", List.of(), List.of(), false, false, false, false, 0, "");

    private final Elements elements;
    private final Types types;

    Members(JavacTask task) {
        elements = task.getElements();
        types = task.getTypes();
    }

    /** With the type arguments of `site`, if there is one, in place of type variables. */
    TypeMirror typeOf(Element element, DeclaredType site) {
        return site == null || element instanceof TypeElement ? element.asType() : types.asMemberOf(site, element);
    }

    /** Types are only spelled: to ask for a type's kind would load its class file. */
    Name describe(Element element, DeclaredType site, int fit) {
        String comment = Objects.toString(elements.getDocComment(element), "");
        boolean constructs = element.getKind() == ElementKind.CONSTRUCTOR;
        Element owner = element instanceof TypeElement ? element : element.getEnclosingElement();
        String type = "";
        List<String> parameterTypes = new ArrayList<>();
        List<String> parameterNames = new ArrayList<>();
        if (element instanceof ExecutableElement method) {
            ExecutableType signature = (ExecutableType)typeOf(method, site);
            type = constructs ? "" : spelled(signature.getReturnType());
            signature.getParameterTypes().forEach(each -> parameterTypes.add(spelled(each)));
            method.getParameters().forEach(each -> parameterNames.add(each.getSimpleName().toString()));
        } else if (!(element instanceof TypeElement)) {
            type = Symbols.spell(typeOf(element, site));
        }
        return new Name(Symbols.kindOf(element), (constructs ? owner : element).getSimpleName().toString(),
                        owner instanceof TypeElement named ? elements.getBinaryName(named).toString() : "", type,
                        parameterTypes, parameterNames, element.getModifiers().contains(Modifier.STATIC),
                        elements.isDeprecated(element),
                        element instanceof TypeElement generic && !generic.getTypeParameters().isEmpty(),
                        element instanceof ExecutableElement method && method.isVarArgs(), fit, comment);
    }

    /** A captured wildcard, which each link of an AssertJ chain returns, has no name but that of its bound. */
    private String spelled(TypeMirror type) {
        return Symbols.spell(Symbols.spell(type).startsWith("capture#") ? types.erasure(type) : type);
    }

    /** The public types of a package, or the public static methods of a type. */
    List<Name> offeredBy(String packageOrType) {
        var module = elements.getModuleElement("");
        TypeElement type = elements.getTypeElement(module, packageOrType);
        Element home = type != null ? type : elements.getPackageElement(module, packageOrType);
        List<Name> names = new ArrayList<>();
        if (home == null) {
            return names;
        }
        for (Element each : type != null ? elements.getAllMembers(type) : home.getEnclosedElements()) {
            boolean wanted =
                type == null || (each.getKind() == ElementKind.METHOD && each.getModifiers().contains(Modifier.STATIC));
            if (wanted && each.getModifiers().contains(Modifier.PUBLIC)) {
                names.add(describe(each, null, 0));
            }
        }
        return names;
    }
}
