/** A gloved hand that points down at what a hint means. */
export const Pointer = () => (
  <svg class="k-pointer" viewBox="0 0 48 60" aria-hidden="true">
    <path d="M14 11C10 15 4 20 3 27c-1 5 5 7 8 2l2-3v26c0 7 9 7 9 0V37c1 5 8 5 8-1 2 4 8 3 8-3 3 2 7 0 7-4 0-8-2-13-6-18z" />
    <path d="M22 37v-7M30 36v-7M38 33v-6" />
    <rect x="11" y="2" width="31" height="10" rx="4" />
  </svg>
);
