package mutantduel.tree;

import com.sun.source.util.JavacTask;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Numbers and describes the symbols that a syntax tree declares or uses. See `Symbol` in syntax_tree.h. */
public final class Symbols {
    record Symbol(ElementKind kind, String name, String owner, String type, String erasure, String modifiers,
                  String constant, int overrides) {}

    /** With those up to `CONSTRUCTOR`, these are the kinds of `SymbolKind` in syntax_tree.h. */
    private static final Set<ElementKind> KINDS = EnumSet.of(
        ElementKind.TYPE_PARAMETER, ElementKind.RECORD, ElementKind.RESOURCE_VARIABLE, ElementKind.BINDING_VARIABLE);
    private static final Pattern ANNOTATION =
        Pattern.compile("@[\\w.$]+(\\((\"(\\\\.|[^\"\\\\])*+\"|[^)\"])*+\\))?[ ,]?");

    final List<Symbol> all = new ArrayList<>();
    private final Map<Element, Integer> numbers = new HashMap<>();
    private final Elements elements;
    private final Types types;

    Symbols(JavacTask task) {
        elements = task.getElements();
        types = task.getTypes();
    }

    /** The overridden method is looked up only for a declaration, which may come after a use. */
    int numberOf(Element element, boolean declared) {
        if (element == null) {
            return -1;
        }
        Integer number = numbers.get(element);
        if (number == null) {
            number = all.size();
            numbers.put(element, number);
            all.add(describe(element, -1));
        }
        if (declared && element instanceof ExecutableElement method) {
            Element overridden = overriddenBy(method, method.getEnclosingElement().asType());
            all.set(number, describe(element, numberOf(overridden, false)));
        }
        return number;
    }

    /** Empty unless the type, or a method's result, is a type variable or an array of them. All bounds are kept. */
    String erasureOf(TypeMirror type) {
        if (type == null) {
            return "";
        }
        switch (type.getKind()) {
        case TYPEVAR:
            TypeMirror bound = ((TypeVariable)type).getUpperBound();
            if (bound.getKind() == TypeKind.TYPEVAR) {
                return erasureOf(bound);
            }
            return spell(bound.getKind() == TypeKind.INTERSECTION ? bound : types.erasure(type));
        case EXECUTABLE:
            return erasureOf(((ExecutableType)type).getReturnType());
        case ARRAY:
            String element = erasureOf(((ArrayType)type).getComponentType());
            return element.isEmpty() ? "" : element + "[]";
        default:
            return "";
        }
    }

    /** As in source, but without annotations, which later JDKs also read from the libraries' class files. */
    public static String spell(TypeMirror type) {
        String text = Objects.toString(type, "");
        return text.indexOf('@') < 0 ? text
                                     : ANNOTATION.matcher(text).replaceAll("").replace(" [", "[").replace(" .", ".");
    }

    static String spell(Set<Modifier> modifiers) {
        return modifiers.stream().map(Object::toString).collect(Collectors.joining(" "));
    }

    public static ElementKind kindOf(Element element) {
        ElementKind kind = element.getKind();
        return kind.compareTo(ElementKind.CONSTRUCTOR) <= 0 || KINDS.contains(kind) ? kind : ElementKind.OTHER;
    }

    private Symbol describe(Element element, int overrides) {
        ElementKind kind = kindOf(element);
        if (element instanceof PackageElement) {
            return new Symbol(kind, element.toString(), "", "", "", "", null, -1);
        }
        Element owner = element;
        while (owner != null && !(owner instanceof TypeElement)) {
            owner = owner.getEnclosingElement();
        }
        Object constant = element instanceof VariableElement variable ? variable.getConstantValue() : null;
        return new Symbol(kind, element.getSimpleName().toString(),
                          owner == null ? "" : elements.getBinaryName((TypeElement)owner).toString(),
                          spell(element.asType()), erasureOf(element.asType()), spell(element.getModifiers()),
                          Objects.toString(constant, null), overrides);
    }

    /** The nearest method above `type` that `method` overrides; a superclass's comes before an interface's. */
    private Element overriddenBy(ExecutableElement method, TypeMirror type) {
        for (TypeMirror parent : types.directSupertypes(type)) {
            for (ExecutableElement other : ElementFilter.methodsIn(types.asElement(parent).getEnclosedElements())) {
                if (other.getSimpleName().equals(method.getSimpleName()) &&
                    elements.overrides(method, other, (TypeElement)method.getEnclosingElement())) {
                    return other;
                }
            }
            Element above = overriddenBy(method, parent);
            if (above != null) {
                return above;
            }
        }
        return null;
    }
}
