#include "engine/game/wording.h"
#include "tests/engine/room/classroom.h"
#include "tests/support/faults.h"
#include "tests/support/suite.h"

namespace duel::test {

/// All of it happens to one running game, in which Ada attacks and Bo defends.
class RoomFaultsTest : public QObject {
    Q_OBJECT

    using Kind = RoomCommand::Kind;

    QString refusalOf(const QString& text) const {
        RawClient client(room_->link());
        client.socket.sendTextMessage(text);
        spinUntil([&] { return client.isClosed(); });
        return client.received.isEmpty() ? "closed" : client.next<message::Refused>().message;
    }

    QByteArray answerToHttp(const QByteArray& request) const {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, room_->folder().load().address.port);
        socket.write(request);
        spinUntil([&] { return socket.state() == QAbstractSocket::UnconnectedState; });
        return socket.readAll();
    }

    std::optional<Classroom> room_;
    std::optional<RawClient> ada_;
    std::optional<RawClient> bo_;
    QString adasBoard_;
    QString bosBoard_;

private slots:
    void initTestCase() {
        room_.emplace(NewRoom{.options = {.witnessRequired = true, .hotSeatHints = true}});
        ada_.emplace(room_->link()).join("Ada", Side::Attacker);
        bo_.emplace(room_->link()).join("Bo", Side::Defender);
        room_->tell({Kind::Start});
        adasBoard_ = ada_->next<message::Board>().board;
        bosBoard_ = bo_->next<message::Board>().board;
    }

    void nothingHiddenIsInAllThatAClientReceives() {
        const auto attack = [this](int n) {
            const QString witness = testWith(QString("assertEquals(%1, Gate.open(%2)); // WITNESS").arg(n + 1).arg(n));
            return ada_->play(adasBoard_,
                              {MoveKind::Attack, gateWith(QString("n + 1 + n / %1 /* MUTANT%1 */").arg(n)), witness});
        };
        QVERIFY(attack(9).move &&
                bo_->play(bosBoard_, {MoveKind::Defend, testWith("assertEquals(4, Gate.open(3), \"TEST\");")}).move &&
                attack(2).move);
        // To try a mutant does not tell the defender whether it is in the game.
        QVERIFY(bo_->play(bosBoard_, {MoveKind::Attack, gateWith("n + 1 + n / 9")}, true).trial);
        QVERIFY(bo_->play(bosBoard_, {.kind = MoveKind::Hint, .mutant = MutantId{1}}).move);
        bo_->send(message::Say{"id", "CHAT"});
        bo_->next<message::Reply>();
        ada_->send(message::Sync{"id"});
        ada_->next<message::Reply>();
        const QString hint =
            room_->tell({.kind = Kind::Watch, .game = 1}).watched->moves.back().request.source.left(20);
        for (const QString& hidden : QStringList{"TEST", "CHAT", hint, "BoBoBo"})
            QCOMPARE(ada_->received.filter(hidden), QStringList());
        for (const char* hidden : {"MUTANT9", "WITNESS", "AdaAda"})
            QCOMPARE(bo_->received.filter(hidden), QStringList());
        for (const QString& seen : QStringList{"MUTANT2", "TEST", "CHAT", hint})
            QVERIFY2(!bo_->received.filter(seen).isEmpty(), qPrintable(seen));
    }

    void aMoveIsItsSendersAndCountsOnce() {
        const Request request{
            .kind = MoveKind::Defend, .source = testWith("Gate.open(1);"), .player = PlayerId{2}, .id = "same"};
        DUEL_VERIFY_HOLDS(ada_->play(adasBoard_, request).rejection->message, "the other side's");
        DUEL_VERIFY_HOLDS(ada_->play(bosBoard_, request).rejection->message, "do not sit at this board");
        DUEL_VERIFY_HOLDS(ada_->play(adasBoard_, {MoveKind::TimeUp}).rejection->message, "Only the clock");
        const int tests = room_->tell().games.at(0).tests;
        bo_->send(message::Play{bosBoard_, request});
        const auto made = bo_->play(bosBoard_, request).move;
        QCOMPARE(bo_->next<message::Reply>().move, made);
        QCOMPARE(room_->tell().games.at(0).tests, tests + 1);
    }

    void aFloodIsRefusedPastAFewRequests() {
        for (int count = 0; count < 30; ++count)
            bo_->send(message::Play{
                bosBoard_,
                {.kind = MoveKind::Defend, .source = testWith("Gate.open(1);"), .id = QString::number(count)},
                true});
        int refused = 0;
        for (int count = 0; count < 30; ++count)
            refused += bo_->next<message::Reply>().rejection ? 1 : 0;
        QVERIFY(refused > 0 && refused <= 30 - maxWaitingRequestsOfASeat);
    }

    void badMessagesEndOnlyTheirConnection() {
        DUEL_VERIFY_HOLDS(refusalOf("{"), "cannot read");
        DUEL_VERIFY_HOLDS(refusalOf(QString(4000, '[')), "cannot read");
        DUEL_VERIFY_HOLDS(refusalOf(R"({"type":"start"})"), "cannot read");
        DUEL_VERIFY_HOLDS(refusalOf(R"({"type":"join","version":2,"later":1})"), "and your program version 2");
        DUEL_VERIFY_HOLDS(refusalOf(encodeMessage(message::Sync{"id"})), "joins once");
        QCOMPARE(refusalOf(QString(maxBytesBeforeJoining + 1, 'x')), "closed");
        RawClient seated(room_->link());
        seated.join("Ada");
        seated.socket.sendTextMessage(QString(maxClientMessageBytes + 1, 'x'));
        spinUntil([&] { return seated.isClosed(); });
        QVERIFY(ada_->play(adasBoard_, {MoveKind::Attack, gateWith("n") + QString(100'000, ' ')}, true).trial);
    }

    void theMessageReadersTakeAnyText() {
        const QStringList samples{encodeMessage(message::Join{}),
                                  encodeMessage(message::Play{"b", {MoveKind::Claim, "s", "w", MutantId{1}}}),
                                  encodeMessage(message::Say{"i", "t"})};
        const QString board = bo_->received.filter(R"("type":"board")").at(0);
        const QStringList changes = bo_->received.filter(R"("type":"changed")");
        SeededRandom random(19);
        int read = 0;
        const auto mangled = [&](QString text) {
            if (random.below(2) == 0)
                return QString::fromUtf8(random.mangled(text.toUtf8()));
            const qsizetype digit = text.indexOf(QRegularExpression("\\d"), random.below(text.size()));
            return digit < 0 ? text : text.replace(digit, 1, QString::number(random.below(9) - 1));
        };
        for (int round = 0; round < faultRounds(100'000); ++round) {
            try {
                readClientMessage(mangled(samples[random.below(samples.size())]));
                ++read;
            } catch (const JsonError&) {
            }
            try {
                // What a client accepts of a host, it can put into words.
                RemoteGame game({}, {}, std::get<message::Board>(readHostMessage(board)));
                for (const qsizetype spoilt = random.below(changes.size()); const QString& change : changes)
                    if (const HostMessage message =
                            readHostMessage(&change == &changes[spoilt] ? mangled(change) : change);
                        message.index() == 2)
                        game.apply(std::get<message::Changed>(message).change);
                const GameView view = game.view({});
                for (std::size_t index = 0; index < view.moves.size(); ++index)
                    QVERIFY(!describeMove(view, index).isEmpty());
                QVERIFY(game.changeSince({}).moves.size() == view.moves.size());
            } catch (const EngineError&) {
            }
        }
        QVERIFY(read > 0);
    }

    void thePortServesOnePageAndNoCommand() {
        const QByteArray page = answerToHttp("GET /anything HTTP/1.1\r\nHost: room\r\n\r\n");
        DUEL_VERIFY_HOLDS(page, "200 OK");
        DUEL_VERIFY_HOLDS(page,
                          "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self' 'nonce-");
        DUEL_VERIFY_HOLDS(page, "Join a room");
        DUEL_VERIFY_HOLDS(answerToHttp("GET /a/b/ HTTP/1.1\r\nAccept-Language: fr-CH, DE;q=0.8, en;q=0.5\r\n\r\n"),
                          "<html lang=\"de\">");
        DUEL_VERIFY_HOLDS(answerToHttp("GET /../html/pages.css HTTP/1.1\r\n\r\n"), "<html lang=\"en\">");
        QCOMPARE(answerToHttp("POST /end HTTP/1.1\r\n\r\n"), "");
        QCOMPARE(answerToHttp("GET /" + QByteArray(20'000, 'x')), "");
    }

    void connectionsThatAreGoneNoLongerCount() {
        for (int count = 0; count < maxConnectionsOfAnAddress + 20; ++count) {
            RawClient client(room_->link());
            QVERIFY2(client.socket.isValid(), qPrintable(QString::number(count)));
        }
    }

    void aSlowConnectionThatIsCutComesBackAndItsMoveCountsOnce() {
        Relay relay(room_->link());
        const Student cy(relay.link(), "<i>Cy</i>", Side::Defender);
        QCOMPARE(whileSpinning([&] { return cy.defend("Gate.open(4);"); }), "accepted");
        const int tests = room_->tell().games.at(0).tests;
        relay.bytesToClient = 0;
        auto answer = std::async(std::launch::async, [&] { return cy.defend("Gate.open(5);"); });
        spinUntil([&] { return room_->tell().games.at(0).tests == tests + 1; });
        relay.cut();
        relay.bytesToClient = 1000;
        QCOMPARE(whileSpinning([&] { return answer.get(); }), "accepted");
        QCOMPARE(room_->tell().games.at(0).tests, tests + 1);
    }

    void aMoveThatIsSentAgainWhileItWaitsIsNotRefused() {
        const int tests = room_->tell().games.at(0).tests;
        for (int count = 0; count < 2 * maxWaitingRequestsOfASeat; ++count) {
            const QString n = QString::number(100 + count % maxWaitingRequestsOfASeat);
            bo_->send(message::Play{bosBoard_,
                                    {.kind = MoveKind::Defend, .source = testWith("Gate.open(" + n + ");"), .id = n}});
        }
        for (int count = 0; count < 2 * maxWaitingRequestsOfASeat; ++count)
            QVERIFY(bo_->next<message::Reply>().move);
        QCOMPARE(room_->tell().games.at(0).tests, tests + maxWaitingRequestsOfASeat);
    }

    void aStoppedMoveCountsOnceEvenAfterAnother() {
        const Student di(room_->link(), "Di", Side::Defender);
        const Request request{MoveKind::Defend, testWith("Gate.open(6);")};
        const auto own = [&] {
            const GameView view = di.look();
            return std::ranges::count(view.tests, view.viewer, &Test::player);
        };
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(EngineError, di.game().send(request, stop.get_token()));
        spinUntil([&] { return own() == 1; });
        QCOMPARE(di.defend("Gate.open(7);"), "accepted");
        QCOMPARE(summary(di.game().send(request)), "accepted");
        QCOMPARE(own(), 2);
    }

    void aReleasedSeatIsClosedToItsOldWindows() {
        Relay relay(room_->link());
        relay.bytesToClient = 100'000;
        const Student away(relay.link(), "Ed");
        RawClient here(room_->link());
        here.join("Flo");
        relay.bytesToClient = 0;
        const auto seats = static_cast<int>(room_->tell().seats.size());
        for (const int seat : {seats - 1, seats})
            room_->tell({Kind::Release, seat});
        DUEL_VERIFY_HOLDS(here.next<message::Refused>().message, "released your seat");
        relay.cut();
        relay.bytesToClient = 100'000;
        spinUntil([&] { return away.client->seat().isFinal(); });
        DUEL_VERIFY_HOLDS(away.client->seat().problem, "released your seat");
        QCOMPARE(Student(room_->link(), "Ed").client->seat().link, SeatView::Link::Connected);
    }

    void aClientThatNeverReadsIsDroppedAndHoldsNobodyUp() {
        Relay relay(room_->link());
        relay.bytesToClient = 1000;
        RawClient deaf(relay.link());
        deaf.join("Deaf");
        relay.bytesToClient = 0;
        const auto isOnline = [this] { return room_->tell().seats.back().online; };
        QVERIFY(isOnline());
        QVERIFY(bo_->play(bosBoard_, {MoveKind::Defend, testWith("Gate.open(6);")}).move);
        spinUntil([&] {
            for (int count = 0; count < 20; ++count)
                deaf.send(message::Sync{QString(60'000, 'x')});
            return !isOnline();
        });
    }

    void wrongCodesAreSlowedDownButASeatComesBack() {
        QStringList answers;
        while (answers.size() < 12)
            answers << refusalOf(encodeMessage(message::Join{.code = "wrong", .name = "Eve", .token = randomCode(20)}));
        DUEL_VERIFY_HOLDS(answers.front(), "The code is wrong");
        QVERIFY(!answers.filter("Too many wrong codes").isEmpty());
        RawClient again(room_->link());
        again.join("Bo");
        room_->tell({Kind::Remove, 2});
        DUEL_VERIFY_HOLDS(again.next<message::Refused>().message, "removed you");
    }

    void nothingListensOnceTheRoomIsClosed() {
        DUEL_VERIFY_REFUSED(RoomHost(room_->folder()), "served already");
        room_->host.reset();
        QVERIFY(RawClient(room_->link()).isClosed());
        QVERIFY(!room_->tell().served);
    }
};

DUEL_TEST(RoomFaultsTest)

} // namespace duel::test

#include "room_faults_test.moc"
