#include "tests/benchmarks/typists.h"

#include "engine/room/protocol.h"
#include "tests/benchmarks/benchmark.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTimer>
#include <QWebSocket>

namespace duel::benchmark {

/// It types one line at four characters a second, and then thinks for five seconds.
class Typists::Typist {
public:
    using Asked = message::Ask::Topic;

    Typist(const Invitation& invitation, const QString& token, std::function<QString(bool)> nextText, quint32 seed)
        : nextText_(std::move(nextText)), random_(seed) {
        QObject::connect(&socket_, &QWebSocket::connected, [this, token] {
            socket_.sendTextMessage(
                encodeMessage(message::BrowserJoin{{.token = token, .language = "en", .returns = true}}));
        });
        QObject::connect(&socket_, &QWebSocket::textMessageReceived, [this](const QString& text) { receive(text); });
        const auto reopen = [this, url = invitation.socketUrl()] {
            print("A browser lost its connection");
            askedAt_.clear();
            socket_.open(url);
        };
        QObject::connect(&socket_, &QWebSocket::disconnected, &keys_, reopen, Qt::QueuedConnection);
        socket_.open(invitation.socketUrl());
        QObject::connect(&keys_, &QTimer::timeout, [this] { press(); });
        clock_.start();
    }

    void start() {
        times.clear();
        dropped.clear();
        pauses_ = random_.bounded(60);
        keys_.start(250);
    }
    void stop() { keys_.stop(); }
    void askForDebrief() { ask(Asked::Debrief, {}, edition); }

    std::map<Asked, std::vector<double>> times;
    std::map<Asked, int> dropped;
    int edition = 0;
    bool hasFinalDebrief = false;

private:
    void beginLine() {
        text_ = nextText_(attacks_);
        const qsizetype place = attacks_ ? std::ranges::mismatch(text_, source_).in1 - text_.begin()
                                         : std::max(text_.lastIndexOf("  assert"), text_.lastIndexOf("  new")) + 2;
        // An attacker changes only the rest of a line.
        caret_ = place;
        lineEnd_ = std::max(text_.indexOf('\n', place), place);
        pauses_ = 20;
    }

    void press() {
        constexpr int pausesAfterTheCheck = 17;
        if (caret_ == lineEnd_) {
            if (--pauses_ == pausesAfterTheCheck && !text_.isEmpty())
                ask(Asked::Check, text_, 0);
            if (pauses_ <= 0)
                beginLine();
            return;
        }
        const QString typed = text_.first(++caret_) + text_.sliced(lineEnd_);
        const QChar key = typed[caret_ - 1];
        const QChar before = caret_ > 1 ? typed[caret_ - 2] : ' ';
        if (key == '.' || (key.isLetter() && !before.isLetterOrNumber() && before != '.'))
            ask(Asked::Suggestions, typed, static_cast<int>(caret_));
        if (attacks_)
            ask(Asked::Changes, typed, 0);
    }

    void ask(Asked topic, const QString& text, int number) {
        if (!askedAt_.try_emplace(topic, clock_.nsecsElapsed()).second)
            return;
        const Request request{attacks_ ? MoveKind::Attack : MoveKind::Defend, text};
        socket_.sendTextMessage(encodeMessage(message::Ask{nameOf(topic), board_, topic, request, number}));
    }

    void receive(const QString& text) {
        const QJsonValue message = QJsonDocument::fromJson(text.toUtf8()).object();
        if (message["type"] == "refused")
            print("A browser was refused: " + message["message"].toString());
        if (const QJsonValue board = message["parts"]["board"]; board.isObject()) {
            board_ = board["id"].toString();
            source_ = board["source"].toString();
            attacks_ = board["hasBothSides"].toBool() ? random_.bounded(2) == 0 : board["side"] == "attacker";
        }
        if (message["type"] != "told")
            return;
        const auto topic = fromJson<Asked>(message["id"]);
        const double time = static_cast<double>(clock_.nsecsElapsed() - askedAt_.extract(topic).mapped()) / 1e6;
        const QJsonValue answer = message["answer"];
        if (answer.isNull())
            ++dropped[topic];
        else
            times[topic].push_back(time);
        edition = answer["edition"].toInt(edition);
        hasFinalDebrief = answer["isFinal"].toBool(hasFinalDebrief);
    }

    std::function<QString(bool)> nextText_;
    QRandomGenerator random_;
    QWebSocket socket_;
    QTimer keys_;
    QElapsedTimer clock_;
    std::map<Asked, qint64> askedAt_;
    QString board_;
    QString source_;
    QString text_;
    qsizetype caret_ = 0;
    qsizetype lineEnd_ = 0;
    int pauses_ = 0;
    bool attacks_ = false;
};

Typists::Typists() = default;

Typists::~Typists() {
    thread_.call([this] { typists_.clear(); });
}

void Typists::add(const Invitation& invitation, const QString& dataFolder,
                  const std::function<QString(bool)>& nextText) {
    thread_.call([&] {
        typists_.emplace_back(invitation, SeatFile(dataFolder, invitation).token(), nextText, typists_.size());
    });
}

void Typists::start() {
    thread_.call([this] { std::ranges::for_each(typists_, &Typist::start); });
}

void Typists::stop() {
    thread_.call([this] {
        std::ranges::for_each(typists_, &Typist::stop);
        for (const auto topic : {Typist::Asked::Suggestions, Typist::Asked::Check, Typist::Asked::Changes}) {
            std::vector<double> times;
            int dropped = 0;
            for (Typist& typist : typists_) {
                times.insert(times.end(), typist.times[topic].begin(), typist.times[topic].end());
                dropped += typist.dropped[topic];
            }
            if (!times.empty() || dropped > 0)
                print(QString("Browsers, %1: %2 answered, median %3 ms, 95% within %4 ms; %5 gave way")
                          .arg(nameOf(topic))
                          .arg(times.size())
                          .arg(times.empty() ? 0 : median(times), 0, 'f', 0)
                          .arg(times.empty() ? 0 : percentile95(times), 0, 'f', 0)
                          .arg(dropped));
        }
    });
}

void Typists::awaitDebriefs() {
    QElapsedTimer time;
    time.start();
    std::pair<std::ptrdiff_t, std::ptrdiff_t> known;
    for (const auto all = std::ssize(typists_); known.second < all;
         std::this_thread::sleep_for(std::chrono::seconds(2))) {
        thread_.call([&] {
            const std::pair now(all - std::ranges::count(typists_, 0, &Typist::edition),
                                std::ranges::count(typists_, true, &Typist::hasFinalDebrief));
            if (std::exchange(known, now) != now)
                print(QString("After %1 s, %2 browsers have a debrief, and %3 the final one")
                          .arg(time.elapsed() / 1000)
                          .arg(now.first)
                          .arg(now.second));
            std::ranges::for_each(typists_, &Typist::askForDebrief);
        });
    }
}

} // namespace duel::benchmark
