<!-- Checked by `vue-tsc`, and never run. It also fails if a line that expects an error has none. -->
<script setup lang="ts">
import 'suan-pan/vue';
import { ref, useTemplateRef } from 'vue';

const amount = ref('804');
const flag = ref(false);
const text = (value: string) => value;
const number = (value: number) => value;

const abacus = useTemplateRef('abacus');
abacus.value?.undo();
// @ts-expect-error: this passes only if the element has decayed to any.
abacus.value?.undo('everything');
</script>

<template>
  <suan-pan-steps expression="47 + 38" look="line" show-digits />
  <suan-pan-worksheet kind="product" digits="3x2" :copies="30" answers="page" />
  <suan-pan-drill present="flash" :interval="500" test @drill-complete="({ detail }) => detail.passed" />
  <!-- @vue-expect-error: no such way to ask. -->
  <suan-pan-drill present="sing" />
  <!-- @vue-expect-error: no such grade. -->
  <suan-pan-worksheet grade="kyu-11" />
  <suan-pan
    base="hex"
    :columns="4"
    decimals="1"
    frame="2/5"
    show-value
    readonly
    :disabled="flag"
    form="quiz"
  />
  <suan-pan :value="804" :beads="[{ heaven: 2, earth: 0 }]" :highlight="[{ column: 0 }]" defaultValue="36" />
  <suan-pan
    id="a"
    key="a"
    ref="abacus"
    class="a"
    style="margin: 0"
    aria-label="a"
    lang="zh"
    @blur="flag = true"
  />
  <suan-pan v-model="amount" @change="text($event.detail.previousValue)" />
  <suan-pan><span>A child</span></suan-pan>
  <suan-pan-tutor method="traditional" :speed="2" :step="1" @tutor-step="number($event.detail.step)" />
  <suan-pan-trainer storage-key="a" @trainer-answer="text($event.detail.problem.answer)" />
  <suan-pan-course unit="five" read-aloud :fingers="2" @course-unit="text($event.detail.state)" />
  <suan-pan-course storage-key="a" @course-answer="number($event.detail.ms)" />
  <suan-pan-school storage-key="a" frame="1/4" @school-hand-in="text($event.detail.link)" />
  <abacus-column :heaven="1" earth="4" @bead-move="number($event.detail.to)" />
  <abacus-bead rack="earth" counted />

  <!-- @vue-expect-error: no such attribute. -->
  <suan-pan colums="4" />
  <!-- @vue-expect-error: likewise. -->
  <suan-pan show-total />
  <!-- @vue-expect-error: no such base. -->
  <suan-pan base="octal" />
  <!-- @vue-expect-error: not a number. -->
  <suan-pan columns="four" />
  <!-- @vue-expect-error: not a boolean. -->
  <suan-pan show-value="yes" />
  <!-- @vue-expect-error: not a column. -->
  <suan-pan :beads="[8, 0, 4]" />
  <!-- @vue-expect-error: a boolean is no value. -->
  <suan-pan v-model="flag" />
  <!-- @vue-expect-error: the value is text. -->
  <suan-pan @input="number($event.target.value)" />
  <!-- @vue-expect-error: only the abacus has a value. -->
  <suan-pan-tutor v-model="amount" />
  <!-- @vue-expect-error: no such event. -->
  <suan-pan-tutor @tutor-done="flag = true" />
  <!-- @vue-expect-error: the detail of another event. -->
  <suan-pan-tutor @tutor-step="text($event.detail.value)" />
  <!-- @vue-expect-error: no such mode. -->
  <suan-pan-trainer mode="exam" />
  <!-- @vue-expect-error: read-only. -->
  <suan-pan-course phase="alone" />
  <!-- @vue-expect-error: the detail of another event. -->
  <suan-pan-course @course-unit="flag = $event.detail.correct" />
  <!-- @vue-expect-error: a hand-in comes as a link. -->
  <suan-pan-school @school-hand-in="flag = $event.detail.correct" />
  <!-- @vue-expect-error: no such frame. -->
  <abacus-column frame="9/9" />
  <!-- @vue-expect-error: no such rack. -->
  <abacus-bead rack="sky" />
</template>
