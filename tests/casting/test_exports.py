"""Tables shaped as the makers of forms export them. All are imitations, written for these tests."""

import json
from datetime import datetime
from zipfile import ZipFile

import pytest

from printgen.casting.timestamps import read_times
from tests.casting.test_command import cast, exported, parts  # noqa: F401

# ruff: noqa: E501, F811

# In each, Al came first and vetoes grief, Bo vetoes romance, and Di came last.
EXPORTS = {
    "Google, newest first": (
        "Timestamp,Email Address,Your name,Email address,First choice,Vetoes\n"
        "2027/03/09 1:15:30 p.m. EST,d@work.example,Di,di@example.org,Abbie,\n"
        "2027/03/09 11:02:11 a.m. EST,c@work.example,Cy,cy@example.org,Carl,\n"
        "2027/03/02 9:41:07 a.m. EST,b@work.example,Bo,bo@example.org,Abbie,romance\n"
        "2027/03/01 9:41:07 p.m. EST,a@work.example,Al,al@example.org,Dana,grief\n"
    ),
    "Google, with a username": (
        "Timestamp,Username,Your name,First choice,Vetoes\n"
        "3/1/2027 9:00:00,al@example.org,Al,Dana,grief\n3/2/2027 9:00:00,bo@example.org,Bo,Abbie,romance\n"
        "3/14/2027 9:00:00,cy@example.org,Cy,Carl,\n3/15/2027 9:00:00,di@example.org,Di,Abbie,\n"
    ),
    "Microsoft, in German": (
        "ID;Startzeit;Fertigstellungszeit;E-Mail;Name;Name2;E-Mail2;Choices;Vetoes\n"
        "4;01.04.27 09:40:00;01.04.27 09:41:07;anonym;;Di;di@example.org;Abbie;\n"
        "1;05.03.27 09:40:00;05.03.27 09:41:07;anonym;;Al;al@example.org;Dana;grief\n"
        '2;06.03.27 09:40:00;06.03.27 09:41:07;anonym;;Bo;bo@example.org;Abbie;"romance;"\n'
        "3;07.03.27 09:40:00;07.03.27 09:41:07;anonym;;Cy;cy@example.org;Carl;keine\n"
    ),
    "SurveyMonkey": (
        "Respondent ID,Collector ID,Start Date,End Date,Your name,Email address,Choices,Vetoes,\n"
        ",,,,Open-Ended Response,Open-Ended Response,Response,romance,grief\n"
        "14,7,03/19/2027 10:00:00 AM,03/19/2027 10:01:00 AM,Di,di@example.org,Abbie,,\n"
        "13,7,03/18/2027 10:00:00 AM,03/18/2027 10:01:00 AM,Cy,cy@example.org,Carl,,\n"
        "12,7,03/17/2027 10:00:00 AM,03/17/2027 10:01:00 AM,Bo,bo@example.org,Abbie,romance,\n"
        "11,7,03/16/2027 10:00:00 AM,03/16/2027 10:01:00 AM,Al,al@example.org,Dana,,grief\n"
    ),
    "Qualtrics": (
        "StartDate,EndDate,ResponseId,Q1,Q2,Q3,Q4_1,Q4_2\n"
        "Start Date,End Date,Response ID,Your name,Email address,Choices,Vetoes - romance,Vetoes - grief\n"
        + ",".join(['"{""ImportId"":""QID""}"'] * 8)
        + "\n2027-03-01 10:00:00,2027-03-01 10:01:00,R_1,Al,al@example.org,Dana,,grief\n"
        "2027-03-02 10:00:00,2027-03-02 10:01:00,R_2,Bo,bo@example.org,Abbie,romance,\n"
        "2027-03-03 10:00:00,2027-03-03 10:01:00,R_3,Cy,cy@example.org,Carl,,\n"
        "2027-03-04 10:00:00,2027-03-04 10:01:00,R_4,Di,di@example.org,Abbie,,\n"
    ),
    "a column for each option, in French": (
        "Envoyé le,Votre nom,Où vous écrire ?,Choices,Veto – romance,Veto – grief\n"
        "2 avril 2027 10:00,Di,di@example.org,Abbie,Non,Non\n3 mars 2027 10:00,Cy,cy@example.org,Carl,Non,Non\n"
        "2 mars 2027 10:00,Bo,bo@example.org,Abbie,Oui,Non\n1 mars 2027 10:00,Al,al@example.org,Dana,Non,Oui\n"
    ),
    "an unheaded column": (
        "Name,Email,Choices,Vetoes,\nAl,al@example.org,Dana,,grief\nBo,bo@example.org,Abbie,romance,\n"
        "Cy,cy@example.org,Carl,,\nDi,di@example.org,Abbie,,\n"
    ),
    "a second answer, above the first": (
        "Submission Date,Name,Email,Choices,Vetoes\n2027-03-09 10:00,Al,al@example.org,Dana,grief\n"
        "2027-03-04 10:00,Di,di@example.org,Abbie,\n2027-03-03 10:00,Cy,cy@example.org,Carl,\n"
        "2027-03-02 10:00,Bo,bo@example.org,Abbie,romance\n2027-03-01 10:00,Al,al@example.org,Dana,\n"
    ),
}
RIGHT = [("abbie", "Al", None), ("carl", "Cy", 1), ("dana", "Bo", None)]


@pytest.mark.parametrize("table", EXPORTS.values(), ids=EXPORTS)
def test_an_export_gives_the_right_casting_and_addresses(cast, table):
    result = cast(table, "--json", "--write")
    assert parts(result) == RIGHT and json.loads(result.stdout)["waiting"] == ["Di"]
    addresses = [one["email"] for one in exported(cast.event)["cast"]]
    assert addresses == ["al@example.org", "cy@example.org", "bo@example.org"]


def test_a_zip_is_read_if_it_holds_one_table_and_is_no_event(cast, tmp_path):
    with ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("CSV/Our form.csv", EXPORTS["SurveyMonkey"])
    assert parts(cast(None, "--json", name="a.zip")) == RIGHT
    with ZipFile(tmp_path / "a.zip", "a") as archive:
        archive.writestr("event.yaml", "")
    assert "holds an event" in cast(None, name="a.zip").stderr


@pytest.mark.parametrize(
    "text",
    [
        "2027-03-14T15:30:00Z",
        "2027-03-14 16:30:00+01:00",
        "2027-03-14T10:30:00-05:00",
        "3/14/2027 3:30:00 PM",
        "14/03/2027 15:30",
        "14.03.27 15:30:00",
        "14.3.2027 klo 15.30.00",
        "2027/03/14 4:30:00 p. m. GMT+1",
        "2027/03/14 午後3:30:00",
        "2027. 3. 14 오후 3:30:00",
        "Mar 14, 2027 3:30 pm",
        "14. März 2027 um 15:30",
    ],
)
def test_a_time_is_read_in_any_spelling(text):
    assert {times[0] for times in read_times([text])} == {datetime(2027, 3, 14, 15, 30)}


def test_an_hour_beside_an_unknown_word_is_not_guessed():
    assert {times[0] for times in read_times(["2027/03/14 3:30:00 alasiri"])} == {None}
