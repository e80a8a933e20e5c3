#pragma once

#include "engine/grading/class_rows.h"
#include "engine/grading/senders.h"

// moc cannot read raw strings with quotation marks.
#ifndef Q_MOC_RUN

// Rosters as the platforms export them.
namespace duel::test::rosters {

constexpr auto worksheet =
    "\xEF\xBB\xBF"
    R"csv(Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Online text","Last modified (grade)","Feedback comments"
"Participant 11","Ada Byron",ada@example.org,"Submitted for grading",,20.00,Yes,"Monday, 4 January 2027, 9:00 AM","a; b
c\ ",-,
"Participant 12","Ada Byron",ab@example.org,"Submitted for grading - Graded",5.00,20.00,Yes,"Monday, 4 January 2027, 9:00 AM",,"Tuesday, 5 January 2027, 8:00 AM",Earlier
"Participant 13","Zoë O'Neil",zoe@example.org,"No submission - Graded",17.00,20.00,Yes,-,,"Tuesday, 5 January 2027, 8:00 AM","By mail"
)csv";

constexpr auto germanGroupWorksheet =
    R"csv(ID,"Vollständiger Name",Status,Gruppe,Bewertung,Bestwertung,"Bewertung kann geändert werden","Zuletzt geändert (Abgabe)","Zuletzt geändert (Bewertung)","Feedback als Kommentar"
Teilnehmer/in7,"Ada Byron",Abgegeben,"Team A",,"15,00",Ja,-,-,
Teilnehmer/in8,"Bo Ng",Abgegeben,"Team A",,"15,00",Ja,-,-,
Teilnehmer/in9,"Cy Roe","Keine Abgabe","Team B",,"15,00",Ja,-,-,
)csv";

constexpr auto frenchWorksheet =
    R"csv(Identifiant,"Nom complet",Statut,Note,"Note maximale","La note peut être modifiée","Dernière modification (travail remis)","Dernière modification (note)","Feedback par commentaires"
Participant11,"Ada Byron",Remis,,"20,00",Oui,-,-,
)csv";

constexpr auto blindWorksheet =
    R"csv(Identifier,Status,Grade,"Maximum grade","Grade can be changed","Last modified (submission)","Last modified (grade)"
"Participant 11",Submitted,,100.00,Yes,-,-
"Participant 12","No submission",,100.00,Yes,-,-
)csv";

constexpr auto gradebook =
    R"csv(Student,ID,SIS User ID,SIS Login ID,Section,Notes,Quiz (501),"Lift, tests (502)",Current Score (2027),Final Score
,,,,,,Manual Posting,,,
    Points Possible,,,,,,10.00,"1,000.00",(read only),(read only)
"Byron, Ada",101,s1,ada,CS 1,late,9.00,,90.00,90.00
"Ng, Bo",102,s2,bo,CS 1,,8.00,700.00,80.00,80.00
"Roe, Cy",103,s3,cy,CS 1,,,EX,,
"Student, Test",104,,f00d,CS 1,,,,,
)csv";

constexpr auto classroom = R"csv("identifier","github_username","github_id","name","group_name"
"Byron, Ada","Ada-B","1","ada the great","The Owls"
"s2@example.org","b","2","Bo Ng","The Owls"
"Roe, Cy","","","",""
)csv";

/// The rows for submissions with these paths, between which are bars.
inline std::vector<ClassRow> rowsFor(const QString& paths, const QByteArray& roster) {
    std::vector<SenderFile> files;
    for (const QString& path : paths.split('|'))
        files.push_back({{path}, path});
    std::vector<StudentIdentity> students;
    for (const Sender& sender : sendersOf(files, "all.zip", {}))
        students.push_back(sender.identity);
    return classRowsOf(students, roster.isEmpty() ? Roster() : parseRoster(roster, "class.csv"));
}

} // namespace duel::test::rosters

#endif
