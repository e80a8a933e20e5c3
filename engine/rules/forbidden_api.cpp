#include "engine/rules/forbidden_api.h"

#include "engine/base/enum_texts.h"
#include "engine/base/tr.h"

#include <algorithm>
#include <array>

namespace duel {
namespace {

/// Patterns name a type, or `type#member`, with `*` for any text. A member's name may be followed by its parameter
/// types. A type's pattern covers its members and nested types. A member's pattern overrides a type's; otherwise the
/// longest match wins.
struct Row {
    std::optional<Topic> topic; ///< Unset means allowed.
    const char* patterns;
};

constexpr std::array rows{
    Row{Topic::Clock,
        "java.lang.System#currentTimeMillis java.lang.System#nanoTime java.time.*#now java.time.*#dateNow "
        "java.time.Clock java.time.Clock#system* java.time.Clock#tick* java.time.InstantSource "
        "java.time.InstantSource#system java.util.Date#<init>() java.util.Calendar#getInstance "
        "java.util.GregorianCalendar#<init>() java.util.GregorianCalendar#<init>(java.util.* "
        "org.junit.*#assertTimeout* org.junit.rules.Timeout org.junit.rules.Stopwatch org.mockito.Mockito#timeout "
        "org.mockito.Mockito#after org.mockito.*#answersWithDelay org.assertj.*#isToday org.assertj.*#isInThePast "
        "org.assertj.*#isInTheFuture org.assertj.*#isCloseToUtcNow"},
    Row{Topic::Randomness,
        "java.lang.*Math#random java.lang.System#identityHashCode java.util.Random java.util.Random#<init>() "
        "java.util.SplittableRandom java.util.SplittableRandom#<init>() java.util.random.RandomGenerator*#getDefault "
        "java.util.random.RandomGenerator*#of java.util.random.RandomGeneratorFactory#* java.util.UUID#randomUUID "
        "java.util.Collections#shuffle(java.util.List<?>) java.util.concurrent.ThreadLocalRandom#* "
        "java.security.SecureRandom#* java.security.Key*Generator#* java.lang.ref.* java.util.WeakHashMap#*"},
    Row{Topic::Threads,
        "java.lang.Thread java.lang.ThreadGroup java.lang.*ThreadLocal java.lang.Object#wait java.lang.Object#notify* "
        "java.util.Timer* java.util.concurrent.* java.util.concurrent.TimeUnit#sleep "
        "java.util.concurrent.TimeUnit#timed* java.util.*#parallel* java.util.stream.Gatherers#mapConcurrent"},
    Row{Topic::Files,
        "java.io.File java.io.File*Stream java.io.FileReader java.io.FileWriter java.io.RandomAccessFile "
        "java.io.Print*#<init>(java.lang.String* java.util.Formatter#<init>(java.lang.String* java.nio.file.* "
        "java.nio.channels.* java.util.zip.ZipFile java.util.jar.* java.util.prefs.* java.sql.DriverManager "
        "org.junit.rules.TemporaryFolder org.junit.jupiter.api.io.*"},
    Row{Topic::Network, "java.net.* java.rmi.* javax.net.* javax.naming.* com.sun.net.* java.net.URI#toURL"},
    Row{Topic::Processes, "java.lang.Process* java.lang.Runtime#exec"},
    Row{Topic::Environment,
        "java.lang.System#getenv java.lang.Runtime java.lang.management.* java.awt.* javax.* sun.* com.sun.* jdk.*"},
    Row{Topic::Properties, "java.lang.System#*Propert* java.lang.Integer#getInteger java.lang.Long#getLong "
                           "java.lang.Boolean#getBoolean"},
    Row{Topic::Settings,
        "java.lang.System#* java.util.Locale#setDefault java.util.TimeZone#setDefault java.time.zone.ZoneRulesProvider "
        "java.security.Security java.security.Policy java.lang.SecurityManager org.assertj.*#set* "
        "org.assertj.*#useRepresentation org.assertj.*#useDefault* org.assertj.*#register* "
        "org.assertj.*#withDateFormat org.assertj.core.configuration.* org.mockito.Mockito#framework"},
    Row{Topic::Streams, "java.lang.System#in java.lang.System#out java.lang.System#err java.lang.System#setIn "
                        "java.lang.System#setOut java.lang.System#setErr java.lang.IO"},
    Row{Topic::Logging, "java.lang.System#console java.lang.System#getLogger java.io.Console java.io.FileDescriptor "
                        "java.util.logging.*"},
    Row{Topic::Reflection,
        "java.lang.Class#* java.lang.reflect.* java.lang.invoke.* java.lang.constant.* java.lang.Module* java.beans.* "
        "java.lang.Package java.io.Object*Stream* java.util.concurrent.atomic.*FieldUpdater org.junit.platform.* "
        "org.junit.runner.* org.junit.runners.* org.junit.internal.* org.junit.experimental.* "
        "org.junit.jupiter.api.extension.* org.hamcrest.beans.* org.hamcrest.*#hasProperty* "
        "org.hamcrest.*#samePropertyValuesAs org.mockito.internal.* org.mockito.*#refEq java.lang.foreign.* "
        "java.lang.classfile.* java.lang.runtime.* org.objenesis.* net.bytebuddy.* org.junit.jupiter.api.AutoClose "
        "org.assertj.core.internal.* org.assertj.core.util.* org.assertj.core.extractor.* org.assertj.*#usingRecursive* "
        "org.assertj.*#*Field* org.assertj.*#extractProperty org.assertj.*#*xtracting(java.lang.String* "
        "org.assertj.*#extractingResultOf org.assertj.*#filteredOn(java.lang.String* org.assertj.*#filteredOnNull "
        "org.assertj.core.api.filter.* org.assertj.core.api.AbstractClassAssert#has*"},
    Row{Topic::ClassLoaders,
        "java.lang.ClassLoader java.lang.Class#getClassLoader java.lang.Class#forName "
        "java.lang.Class#getResource* java.lang.instrument.* java.lang.module.* "
        "java.util.ServiceLoader java.util.ResourceBundle java.util.spi.* java.net.URLClassLoader"},
    Row{Topic::StackTraces, "java.lang.Throwable#*StackTrace java.lang.StackWalker java.lang.StackTraceElement "
                            "java.lang.Thread#*Stack* org.assertj.*#*StackTrace*"},
    Row{Topic::Exit, "java.lang.System#exit java.lang.Runtime#exit java.lang.Runtime#halt"},
    Row{Topic::StaticMocks, "org.mockito.Mockito#*Static org.mockito.Mockito#mockConstruction* "
                            "org.mockito.Mockito#mockSingleton org.mockito.Mocked*"},
    Row{Topic::Library, "org.mockito.Mockito#* org.mockito.MockSettings#* org.mockito.Mock#mockMaker"},
    Row{std::nullopt,
        "org.mockito.Mockito#mock org.mockito.Mockito#spy org.mockito.Mockito#when org.mockito.Mockito#do* "
        "org.mockito.Mockito#verify* org.mockito.Mockito#inOrder org.mockito.Mockito#times org.mockito.Mockito#never "
        "org.mockito.Mockito#at* org.mockito.Mockito#calls org.mockito.Mockito#only org.mockito.Mockito#description "
        "org.mockito.Mockito#reset org.mockito.Mockito#clearInvocations org.mockito.Mockito#ignoreStubs "
        "org.mockito.Mockito#lenient org.mockito.Mockito#validateMockitoUsage org.mockito.Mockito#withSettings "
        "org.mockito.Mockito#RETURNS_* org.mockito.Mockito#CALLS_REAL_METHODS org.mockito.MockSettings#name "
        "org.mockito.MockSettings#defaultAnswer org.mockito.MockSettings#extraInterfaces org.mockito.MockSettings#stubOnly "
        "org.mockito.MockSettings#lenient org.mockito.MockSettings#strictness org.mockito.MockSettings#useConstructor "
        "org.junit.jupiter.api.extension.ExtendWith org.junit.platform.suite.api.*"},
    Row{std::nullopt,
        "java.time.*#now(java.time.Clock) "
        "java.lang.System#arraycopy java.lang.System#lineSeparator java.lang.Class#get*Name java.lang.Class#is* "
        "java.lang.Class#cast java.lang.Class#toString java.lang.Class#getEnumConstants "
        "java.lang.Class#getComponentType java.net.URI java.net.URLEncoder java.net.URLDecoder java.net.*Exception "
        "java.nio.file.*Exception java.util.concurrent.Concurrent* java.util.concurrent.CopyOnWrite* "
        "java.util.concurrent.Callable java.util.concurrent.TimeUnit java.util.concurrent.*Exception "
        "java.util.concurrent.atomic.* java.awt.Point java.awt.Rectangle java.awt.Dimension java.awt.Color "
        "java.awt.geom.* org.junit.runner.RunWith"},
};

/// The parts of the libraries that tests may use unless banned above: packages (without their subpackages), and types
/// (with their nested types).
constexpr auto offeredToTests =
    "org.junit org.junit.function org.junit.rules org.junit.matchers org.junit.runner.RunWith junit.framework "
    "org.junit.jupiter.api org.junit.jupiter.api.function org.junit.jupiter.api.condition "
    "org.junit.jupiter.api.parallel org.junit.jupiter.api.extension.ExtendWith org.junit.jupiter.params "
    "org.junit.jupiter.params.provider org.junit.jupiter.params.converter org.junit.jupiter.params.aggregator "
    "org.junit.platform.suite.api org.opentest4j "
    "org.hamcrest org.hamcrest.core org.hamcrest.collection org.hamcrest.comparator org.hamcrest.number "
    "org.hamcrest.object org.hamcrest.optional org.hamcrest.text "
    "org.assertj.core.api org.assertj.core.api.iterable org.assertj.core.api.junit.jupiter org.assertj.core.condition "
    "org.assertj.core.data org.assertj.core.groups "
    "org.mockito.Mockito org.mockito.BDDMockito org.mockito.ArgumentMatchers org.mockito.AdditionalMatchers "
    "org.mockito.AdditionalAnswers org.mockito.Answers org.mockito.ArgumentCaptor org.mockito.ArgumentMatcher "
    "org.mockito.ThrowingConsumer org.mockito.InOrder org.mockito.Mock org.mockito.Spy org.mockito.Captor "
    "org.mockito.InjectMocks org.mockito.MockitoAnnotations org.mockito.MockSettings org.mockito.stubbing "
    "org.mockito.invocation.InvocationOnMock org.mockito.verification.VerificationMode org.mockito.quality "
    "org.mockito.hamcrest org.mockito.junit org.mockito.junit.jupiter org.mockito.exceptions.base "
    "org.mockito.exceptions.misusing org.mockito.exceptions.verification "
    "com.google.common.truth com.google.common.collect.Range";

struct Pattern {
    std::optional<Topic> topic;
    QStringList pieces; ///< The text between the stars.
    qsizetype length;
    bool namesMember;
    bool namesOverload;
};

const std::vector<Pattern>& patterns() {
    static const std::vector<Pattern> all = [] {
        std::vector<Pattern> found;
        for (const Row& row : rows)
            for (const QString& text : QString(row.patterns).split(' '))
                found.push_back({row.topic, text.split('*'), text.size(), text.contains('#'), text.contains('(')});
        std::ranges::stable_sort(found, std::greater(),
                                 [](const Pattern& each) { return std::pair(each.namesMember, each.length); });
        return found;
    }();
    return all;
}

bool matches(const QStringList& pieces, QStringView text) {
    if (!text.startsWith(pieces.front()))
        return false;
    qsizetype at = pieces.front().size();
    for (qsizetype i = 1; i + 1 < pieces.size(); ++i) {
        at = text.indexOf(pieces[i], at);
        if (at < 0)
            return false;
        at += pieces[i].size();
    }
    return pieces.size() == 1 ? at == text.size() : text.sliced(at).endsWith(pieces.back());
}

} // namespace

std::optional<Ban> banOn(const Symbol& symbol) {
    const QString type = symbol.owner.section('$', 0, 0);
    const QString member = symbol.owner + '#' + symbol.name;
    const qsizetype parameters = std::max<qsizetype>(0, symbol.type.indexOf('('));
    const QString overload = member + symbol.type.mid(parameters, symbol.type.indexOf(')') + 1 - parameters);
    for (const Pattern& pattern : patterns()) {
        const bool found = pattern.namesMember
                               ? !symbol.isType() && matches(pattern.pieces, pattern.namesOverload ? overload : member)
                               : matches(pattern.pieces, type);
        if (found)
            return pattern.topic ? std::optional(Ban{*pattern.topic, !pattern.namesMember}) : std::nullopt;
    }
    return std::nullopt;
}

std::optional<Ban> banInTests(const Symbol& symbol) {
    static const QStringList offered = QString(offeredToTests).split(' ');
    if (const std::optional<Ban> ban = banOn(symbol))
        return ban->topic == Topic::Streams ? std::nullopt : ban;
    const QString type = symbol.owner.section('$', 0, 0);
    // The members of arrays belong to a type without a package.
    if (type.startsWith("java.") || !type.contains('.') || offered.contains(type) ||
        offered.contains(type.section('.', 0, -2)))
        return std::nullopt;
    return Ban{Topic::Library, true};
}

std::optional<Library> libraryOf(const QString& type) {
    for (const Library library : TestLimits().libraries)
        if (type.startsWith((library == Library::Truth ? "com.google.common." : "org.") + nameOf(library) + '.'))
            return library;
    return std::nullopt;
}

QString topicName(Topic topic) {
    return textFor(topic, {{Topic::Clock, Tr::tr("the clock")},
                           {Topic::Randomness, Tr::tr("randomness")},
                           {Topic::Threads, Tr::tr("threads")},
                           {Topic::Files, Tr::tr("files")},
                           {Topic::Network, Tr::tr("the network")},
                           {Topic::Processes, Tr::tr("processes")},
                           {Topic::Environment, Tr::tr("the environment")},
                           {Topic::Properties, Tr::tr("system properties")},
                           {Topic::Settings, Tr::tr("JVM-wide settings")},
                           {Topic::Streams, Tr::tr("standard streams")},
                           {Topic::Logging, Tr::tr("logging or the console")},
                           {Topic::Reflection, Tr::tr("reflection")},
                           {Topic::ClassLoaders, Tr::tr("class loaders")},
                           {Topic::StackTraces, Tr::tr("stack traces")},
                           {Topic::Exit, Tr::tr("an exit from the JVM")},
                           {Topic::StaticMocks, Tr::tr("mocks of static methods, constructors or singletons")},
                           {Topic::Library, Tr::tr("a part of a library that the rules do not list")}});
}

} // namespace duel
