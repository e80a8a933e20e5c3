package mutantduel.lookup;

import com.sun.source.util.JavacTask;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
    static final class Name {
        String kind;
        String name;
        String owner;
        String type;
        List<String> parameterTypes;
        List<String> parameterNames;
        boolean isStatic;
        boolean deprecated;
        boolean generic;
        boolean varargs;
        int fit;
        String comment;
    }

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
    Name describe(Element element, DeclaredType site) {
        Name name = new Name();
        name.kind = element.getKind().name().toLowerCase(Locale.ROOT);
        boolean constructs = element.getKind() == ElementKind.CONSTRUCTOR;
        name.name = (constructs ? element.getEnclosingElement() : element).getSimpleName().toString();
        Element owner = element instanceof TypeElement ? element : element.getEnclosingElement();
        name.owner = owner instanceof TypeElement type ? elements.getBinaryName(type).toString() : "";
        name.isStatic = element.getModifiers().contains(Modifier.STATIC);
        name.deprecated = elements.isDeprecated(element);
        if (element instanceof TypeElement type) {
            name.generic = !type.getTypeParameters().isEmpty();
        } else if (element instanceof ExecutableElement method) {
            ExecutableType signature = (ExecutableType)typeOf(method, site);
            name.type = constructs ? "" : spelled(signature.getReturnType());
            name.varargs = method.isVarArgs();
            name.parameterTypes = new ArrayList<>();
            name.parameterNames = new ArrayList<>();
            signature.getParameterTypes().forEach(each -> name.parameterTypes.add(spelled(each)));
            method.getParameters().forEach(each -> name.parameterNames.add(each.getSimpleName().toString()));
        } else {
            name.type = Symbols.spell(typeOf(element, site));
        }
        return name;
    }

    /** A captured wildcard, which each link of an AssertJ chain returns, has no name but that of its bound. */
    private String spelled(TypeMirror type) {
        return Symbols.spell(Symbols.spell(type).startsWith("capture#") ? types.erasure(type) : type);
    }

    /** It is no element in javac's model. */
    static Name arrayLength() {
        Name name = new Name();
        name.kind = "field";
        name.name = "length";
        name.type = "int";
        return name;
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
                names.add(describe(each, null));
            }
        }
        return names;
    }
}
