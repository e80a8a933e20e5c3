package mutantduel.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Reads a string as a regular expression and makes a text that is likely to match it. A miss does no harm. */
final class RegexExamples {
    /** One character of a pattern: a class, an escape or a plain one. */
    private static final Pattern ATOM =
        Pattern.compile("\\[\\^?]?(?:\\\\.|[^]\\\\])*+]|\\\\[pP]\\{\\w+}|\\\\.|.", Pattern.DOTALL);
    private static final Pattern GROUP = Pattern.compile("\\((?:\\?(?:<\\w+>|[a-z]*:?|<?[=!]))?");
    private static final Pattern COUNT = Pattern.compile("(?:([?*+])|\\{(\\d{1,2})(,(\\d{0,2}))?})[?+]?");
    private static final int MAX_LENGTH = 200;

    private final String pattern;
    private final SeededRandom random;
    private final Map<String, List<Character>> matching = new HashMap<>();
    private int at;
    private int work;

    private RegexExamples(String pattern, SeededRandom random) {
        this.pattern = pattern;
        this.random = random;
    }

    static String example(String pattern, SeededRandom random) {
        return pattern.length() > MAX_LENGTH || pattern.chars().noneMatch(c -> "[\\+*{|".indexOf(c) >= 0)
            ? pattern
            : new RegexExamples(pattern, random).alternatives();
    }

    private String alternatives() {
        List<String> choices = new ArrayList<>();
        do {
            StringBuilder text = new StringBuilder();
            while (at < pattern.length() && pattern.charAt(at) != '|' && pattern.charAt(at) != ')') {
                text.append(repetition());
            }
            choices.add(text.toString());
        } while (at < pattern.length() && pattern.charAt(at++) == '|');
        return random.pick(choices);
    }

    private String repetition() {
        int start = at;
        StringBuilder text = new StringBuilder(atom());
        Matcher count = take(COUNT);
        int times = count == null ? 1 : times(count);
        int end = at;
        for (int i = 1; i < times && work++ < MAX_LENGTH; i++) {
            at = start;
            text.append(atom());
        }
        at = end;
        return times == 0 ? "" : text.toString();
    }

    private int times(Matcher count) {
        if (count.group(1) != null) {
            return random.between(count.group(1).equals("+") ? 1 : 0, count.group(1).equals("?") ? 1 : 3);
        }
        int least = Integer.parseInt(count.group(2));
        int most = count.group(3) == null     ? least
                   : count.group(4).isEmpty() ? least + 2
                                              : Integer.parseInt(count.group(4));
        return random.between(least, Math.max(least, most));
    }

    private String atom() {
        if (take(GROUP) != null) {
            return alternatives();
        }
        List<Character> choices = matching.computeIfAbsent(take(ATOM).group(), RegexExamples::charactersOf);
        return choices.isEmpty() ? "" : String.valueOf(random.pick(choices));
    }

    private static List<Character> charactersOf(String atom) {
        List<Character> choices = new ArrayList<>();
        try {
            Matcher matcher = Pattern.compile(atom).matcher("");
            for (char c = ' '; c <= '~'; c++) {
                if (matcher.reset(String.valueOf(c)).matches()) {
                    choices.add(c);
                }
            }
        } catch (PatternSyntaxException e) {
            choices.add(atom.charAt(0));
        }
        return choices;
    }

    private Matcher take(Pattern wanted) {
        Matcher matcher = wanted.matcher(pattern).region(at, pattern.length());
        if (!matcher.lookingAt()) {
            return null;
        }
        at = matcher.end();
        return matcher;
    }
}
