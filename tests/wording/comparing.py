"""Compares the catalogues of two languages, whatever files they have.

A language may have keys of its own for its grammar alone: a form or a word that its own placeholders
name, and of which the other language has nothing. Every other key must be in both.
"""

import re
from collections import defaultdict
from string import Formatter
from typing import NamedTuple

from karteln._core.cards import FACES
from karteln._wording.speaker import Speaker

BUILT_IN_FORMS = {"", "name", "number", "signed", "quoted", "game"}
# Leaving one of these out would show something else, such as a seat's number for its name.
BINDING_FORMS = {"name", "game", "signed", "quoted"}
CARD_FACTS = {"card", "suit", "rank"}
FACTS_OF_A_CASE = {"card": CARD_FACTS, "weli": CARD_FACTS, "one": {"n"}, "other": {"n"}}
LONG_SENTENCE = 3  # words


class Placeholder(NamedTuple):
    fact: str
    form: str
    conjunction: str


class Catalogue:
    def __init__(self, sentences):
        self.sentences = _for_each_faces(sentences)
        self.tables = defaultdict(set)
        for key in self.sentences:
            table, _, case = key.rpartition(".")
            self.tables[table].add(case)
        self.forms, self.words = set(), set()
        for key in self.sentences:
            for fact, form, _ in self.placeholders(key):
                self.forms.update(self.tables_of(form))
                self.words.update(self._words_called(fact))

    def placeholders(self, key):
        return [
            Placeholder(fact, *spec.lower().partition(",")[::2])
            for _, fact, spec, _ in Formatter().parse(self.sentences[key])
            if fact is not None
        ]

    def facts(self, key):
        """What a sentence tells, apart from its grammar."""
        return {
            (fact, form if form in BINDING_FORMS else "", bool(conjunction))
            for fact, form, conjunction in self.placeholders(key)
            if not self._words_called(fact)
        }

    def tables_of(self, form):
        """Where a sentence finds a form."""
        if form in BUILT_IN_FORMS:
            return []
        scopes = {scope for faces in FACES for scope in Speaker(faces=faces).scopes}
        return [table for table in (form, *(f"{scope}.{form}" for scope in scopes)) if table in self.tables]

    def cases(self, fact, key):
        """For each form in which a sentence says this fact, the values that the form can say."""
        return [
            {case for table in tables for case in self.tables[table]}
            for placeholder in self.placeholders(key)
            if placeholder.fact == fact and (tables := self.tables_of(placeholder.form))
        ]

    def is_case_of_a_form(self, key):
        return key.rpartition(".")[0] in self.forms

    def _words_called(self, fact):
        return [key for faces in FACES if (key := f"cards.{faces}.word.{fact}") in self.sentences]


def only_in(one, other):
    def is_own_grammar(key):
        is_help_for_its_readers = key.startswith("dialect.translation.") or (
            key.startswith("glossary.") and key.endswith((".translation", ".sound", ".mind"))
        )
        return (
            key in one.words
            or is_help_for_its_readers
            or (one.is_case_of_a_form(key) and key.rpartition(".")[0] not in other.tables)
        )

    return sorted(key for key in one.sentences.keys() - other.sentences.keys() if not is_own_grammar(key))


def with_other_facts(one, other):
    return [
        key
        for key in _shared(one, other)
        if not (one.is_case_of_a_form(key) or other.is_case_of_a_form(key))
        and one.facts(key) != other.facts(key)
    ]


def with_facts_that_no_form_gets(catalogue):
    return [
        key
        for key in filter(catalogue.is_case_of_a_form, catalogue.sentences)
        if {fact for fact, *_ in catalogue.facts(key)} - FACTS_OF_A_CASE.get(key.rpartition(".")[2], set())
    ]


def with_unknown_forms(catalogue):
    return [
        key
        for key in catalogue.sentences
        for _, form, conjunction in catalogue.placeholders(key)
        if (form not in BUILT_IN_FORMS and not catalogue.tables_of(form))
        or (conjunction and conjunction not in catalogue.tables["common.list"])
    ]


def with_fewer_cases(one, other):
    """Sentences whose form cannot say every value that the other language can say there."""
    return [
        key
        for key in _shared(one, other)
        if any(
            all(theirs - ours for theirs in other.cases(fact, key))
            for fact, *_ in one.facts(key)
            for ours in one.cases(fact, key)
            if other.cases(fact, key)
        )
    ]


def untranslated(one, other):
    return [
        key
        for key in _shared(one, other)
        if one.sentences[key] == other.sentences[key] and _word_count(one.sentences[key]) >= LONG_SENTENCE
    ]


def _shared(one, other):
    return sorted(one.sentences.keys() & other.sentences.keys())


def _word_count(sentence):
    text = " ".join(literal for literal, *_ in Formatter().parse(sentence))
    return sum(bool(re.search("[a-z]{2}", word)) for word in text.split())


def _for_each_faces(sentences):
    """Languages differ in what both kinds of faces share, so that is spelt out for each."""
    spelt_out = {}
    for key, sentence in sentences.items():
        file, _, rest = key.partition(".")
        if file == "cards" and rest.partition(".")[0] not in FACES:
            for faces in FACES:
                spelt_out.setdefault(f"cards.{faces}.{rest}", sentence)
        else:
            spelt_out[key] = sentence
    return spelt_out
