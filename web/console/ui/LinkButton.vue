<script setup lang="ts">
import { type RouteLocationRaw, RouterLink } from "vue-router";

defineProps<{ to: RouteLocationRaw; type?: "primary" }>();
</script>

<template>
  <RouterLink v-slot="{ href, navigate }" :to="to" custom>
    <el-button tag="a" :type="type" :href="href" @click="navigate"><slot /></el-button>
  </RouterLink>
</template>
