<script setup lang="ts">
import { ref } from "vue";
import { t } from "../messages/translate.ts";
import PageHeader from "../ui/PageHeader.vue";
import SearchBox from "../ui/SearchBox.vue";
import { useQuery } from "../ui/use-query.ts";
import PersonPanel from "./PersonPanel.vue";

const person = useQuery("q");
const repeats = ref(0);
</script>

<template>
  <PageHeader :title="t('section.people')" :lead="t('people.lead')" />
  <div class="row">
    <SearchBox
      v-model="person"
      :label="t('people.searchBy')"
      :max-length="300"
      @repeat="repeats++"
    />
  </div>
  <PersonPanel v-if="person" :key="`${repeats} ${person}`" :person="person" />
</template>
