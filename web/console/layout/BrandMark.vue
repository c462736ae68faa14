<script setup lang="ts">
import mark from "../mark.svg";
</script>

<template>
  <div class="row brand"><img :src="mark" alt="" width="28" height="28">Rushgate</div>
</template>

<style scoped>
.brand {
  font-size: 17px;
  font-weight: 700;
}
</style>
