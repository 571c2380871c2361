evidence:
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: PersistentVolume
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:20Z"
      finalizerManagers: {}
      finalizers:
      - kubernetes.io/pv-protection
      labels: {}
      name: pvc-finished
      uid: 00000002-0000-4000-8000-000000000002
    spec:
      claimRef:
        apiVersion: v1
        kind: PersistentVolumeClaim
        name: data
        namespace: pvc-finished
        uid: 00000003-0000-4000-8000-000000000003
      hostPath:
        path: /run/pvc-finished
      persistentVolumeReclaimPolicy: Delete
    status:
      phase: Bound
  - detail: full
    kind: PersistentVolumeClaim
    metadata:
      annotations:
        pv.kubernetes.io/bind-completed: "yes"
      creationTimestamp: "2025-01-01T11:57:27Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:58:46Z"
      finalizerManagers: {}
      finalizers:
      - kubernetes.io/pvc-protection
      labels: {}
      name: data
      namespace: pvc-finished
      uid: 00000003-0000-4000-8000-000000000003
    spec:
      volumeName: pvc-finished
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:11Z"
      finalizerManagers: {}
      labels: {}
      name: import
      namespace: pvc-finished
      uid: 00000004-0000-4000-8000-000000000004
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-pv4j8
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Never
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: kube-api-access-pv4j8
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:58:34Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:58:14Z"
        message: ""
        reason: PodCompleted
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:58:29Z"
        message: ""
        reason: PodCompleted
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:58:29Z"
        message: ""
        reason: PodCompleted
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:58:13Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://6014ed29ce37f49fbe2180525fb5df932b0b71448f40712e8c69a09e330db381
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:58:27Z"
      phase: Succeeded
question:
  overdue: 2
  topic:
    objects:
    - kind: PersistentVolumeClaim
      name: data
      namespace: pvc-finished
time: "2025-01-01T12:00:00.98158182Z"
